<?xml version="1.0" encoding="UTF-8"?>
<!-- Each blast changes what comes down the chute and which door is open: sort it, save it, and tunnel out. -->
<level format="1" id="mixed-blessings" name="Mixed Blessings">
  <briefing>
    Hazel is blasting right above the chute today, so what comes down it is anyone's guess. Nan will take
    whatever burns. Mr Pell will take no rubbish at all, and has parked rather close to the cliff.
  </briefing>

  <floor width="13" height="10" theme="quarry">
    <map>
      --......#...-
      --......#....
      .............
      .............
      ........#....
      ........-----
      ........-----
      ######..-----
      -.......-----
      -.......-----
    </map>
    <start at="6,4"/>
    <intake at="5,0" item="stone" every="1.2"/>
    <outtake at="0,5" accepts="brick"/>
    <outtake at="12,2" accepts="coal charcoal"/>
    <outtake at="1,9" accepts="sand" open="false"/>
    <gate path="8,2 8,3"/>
    <gate path="6,7 7,7"/>
    <worker at="3,6" facing="north" job="press" name="Edda"/>
    <rack at="7,0" machine="belt" count="25"/>
    <rack at="2,0" machine="splitter" count="2" stack="2"/>
    <rack at="0,2" machine="press" count="1"/>
    <rack at="0,3" machine="slicer" count="1"/>
    <rack at="9,0" machine="storage" count="1"/>
    <rack at="11,0" machine="refiner" count="1"/>
    <rack at="4,9" machine="tunnel" count="1"/>

    <person id="dot" name="Dot" look="foreman" path="1,2 3,2">
      <line>Today's rubbish is the next order. It usually is.</line>
    </person>
    <person id="pell" name="Mr Pell" look="boss"/>
    <person id="nan" name="Nan" look="chef"/>

    <prop at="3,0" model="boulder"/>
    <prop at="4,0" model="boulder"/>
    <prop at="10,0" model="lamp"/>
    <prop at="12,1" model="sacks" facing="west"/>
    <prop at="0,6" model="pallets" facing="east"/>
    <prop at="7,9" model="boulder"/>
    <prop at="6,9" model="mine-cart" facing="east"/>
    <prop at="1,8" model="lamp"/>
    <prop at="9,4" model="drums" facing="north"/>
    <prop at="7,5" model="cone"/>
    <prop at="5,8" model="barrel"/>
  </floor>

  <order time="1:25" client="pell">
    <deliver item="brick" count="8"/>
  </order>
  <order time="1:15" max-rejects="6" client="pell">
    <deliver item="brick" count="12"/>
    <deliver item="coal" count="7"/>
  </order>
  <order time="0:55" max-rejects="14" client="pell">
    <deliver item="sand" count="14"/>
    <deliver item="charcoal" count="8"/>
  </order>
  <medals silver="3:05" gold="2:35"/>

  <events>
    <when time="0:14" id="east">
      <open at="8,2"/>
      <say who="dot">That opened the coal store. The next one is over the chute.</say>
    </when>
    <when order="2" after="4">
      <supply at="5,0" item="stone coal stone log" every="0.8"/>
      <say who="dot">Coal, and most of a tree. Get sorting!</say>
    </when>
    <when delivered="coal" count="3" id="south">
      <open at="6,7"/>
      <say who="dot">The south gallery is open. I would get a line ready down there.</say>
    </when>
    <when order="3">
      <close at="0,5"/>
      <open at="1,9"/>
      <supply at="5,0" item="stone stone log" every="1"/>
      <say who="pell">A boulder has taken my parking space. Sand, round the back!</say>
    </when>
  </events>

  <solution>
    <press at="3,6" facing="north"/>
    <splitter at="5,2" facing="south" filter="stone"/>
    <belt path="5,0 5,1"/>
    <belt path="5,3 5,5 0,5"/>
    <carry at="2,5" to="0,5" count="2" item="brick"/>
    <wait event="east"/>
    <belt path="6,2 9,2"/>
    <belt path="11,2 12,2"/>
    <splitter at="10,2" facing="east" filter="coal"/>
    <storage at="10,3"/>
    <refiner at="11,3" facing="south"/>
    <belt path="11,4 12,4 12,3"/>
    <wait order="2"/>
    <carry at="7,2" to="12,2" count="4" item="coal"/>
    <wait event="south"/>
    <tunnel at="2,6" to="2,8"/>
    <belt path="2,9 1,9"/>
    <!-- The logs that were put by become charcoal. -->
    <wait order="3"/>
    <slicer at="4,4" facing="east"/>
    <sweep at="4,5"/>
    <belt at="2,5" facing="south"/>
    <carry at="10,3" to="11,4" count="7" item="log"/>
    <lift at="10,3"/>
    <belt path="10,3 10,4" facing="east"/>
    <carry at="7,2" to="11,4" count="2" item="log"/>
    <carry at="3,5" to="2,9" count="3" item="sand"/>
  </solution>
</level>
