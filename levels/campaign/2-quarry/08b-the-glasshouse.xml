<?xml version="1.0" encoding="UTF-8"?>
<!-- Three blasts open three galleries, and one line grows from gravel to windows, then has to leave by another door. -->
<level format="1" id="the-glasshouse" name="The Glasshouse">
  <briefing>
    Mr Pell needs windows. Round ones, ideally, and very thick. Hazel has three charges left and wants to
    be home by five, so the quarry will be changing shape as you work. Whatever she shakes loose lands
    behind the barrier in the corner, where only hands can reach.
  </briefing>

  <floor width="16" height="11" theme="quarry">
    <map>
      ----........----
      ----........----
      ...#........#...
      ................
      ................
      ...#........#...
      ----........----
      ----##..####----
      -----......-----
      -----......-----
      -----......-----
    </map>
    <start at="7,5"/>
    <start at="6,2"/>
    <outtake at="9,0"/>
    <outtake at="8,10" open="false"/>
    <intake at="0,4" item="stone" every="3"/>
    <intake at="15,3" item="log" every="3"/>
    <intake at="4,0" item="stone" every="3"/>
    <counter path="5,0 5,1 4,1"/>
    <gate path="3,3 3,4"/>
    <gate path="12,3 12,4"/>
    <gate path="6,7 7,7"/>
    <deposit at="4,5" item="stone"/>
    <deposit at="5,9" to="5,10" item="stone"/>
    <worker at="8,3" facing="north" job="refiner" name="Tilly"/>
    <rack at="8,6" machine="belt" count="36"/>
    <rack at="4,6" machine="miner" count="1"/>
    <rack at="6,0" machine="slicer" count="1"/>
    <rack at="0,2" machine="press" count="1"/>
    <rack at="1,2" machine="refiner" count="0"/>
    <rack at="15,5" machine="slicer" count="1"/>
    <rack at="14,5" machine="combiner" count="1"/>
    <rack at="9,8" machine="tunnel" count="1"/>
    <rack at="5,8" machine="press" count="1"/>

    <person id="dot" name="Dot" look="foreman" path="9,5 11,5">
      <line>Round windows. I have a theory, and I do not like it.</line>
    </person>
    <person id="pell" name="Mr Pell" look="boss"/>
    <person id="nan" name="Nan" look="chef"/>

    <prop at="0,5" model="boulder"/>
    <prop at="1,5" model="mine-cart" facing="east"/>
    <prop at="2,2" model="lamp"/>
    <prop at="15,2" model="log-pile"/>
    <prop at="13,2" model="lamp"/>
    <prop at="7,0" model="sacks"/>
    <prop at="11,6" model="drums" facing="west"/>
    <prop at="5,6" model="boulder"/>
    <prop at="6,10" model="lamp"/>
    <prop at="11,0" model="plant"/>
    <prop at="13,5" model="barrel"/>
    <prop at="7,8" model="cone"/>
  </floor>

  <order time="2:05" client="pell">
    <deliver item="gravel" count="26"/>
  </order>
  <order time="1:40" client="pell">
    <deliver item="sand" count="34"/>
  </order>
  <order time="1:30" client="pell">
    <deliver item="glass" count="32"/>
  </order>
  <order time="1:45" client="pell">
    <deliver item="window" count="18"/>
  </order>
  <order time="1:40" client="pell">
    <deliver item="brick" count="20"/>
    <deliver item="window" count="18"/>
  </order>
  <order time="1:35" client="pell">
    <deliver item="window" count="20"/>
  </order>
  <medals silver="8:50" gold="7:20"/>

  <events>
    <when time="0:04">
      <say who="pell">Gravel first. For a sort of driveway. It goes up.</say>
    </when>
    <when delivered="gravel" count="18" id="west">
      <open at="3,3"/>
      <say who="dot">One! That is the old chute, and the press that we lost in March.</say>
    </when>
    <when order="3">
      <stock at="1,2" count="2"/>
      <say who="dot">Two refiners have come. One would never keep up.</say>
    </when>
    <when delivered="glass" count="14" id="east">
      <open at="12,3"/>
      <say who="dot">Two! She has blasted through to the timber yard. They seem cross.</say>
    </when>
    <when order="4">
      <supply at="4,0" item="log"/>
      <say who="dot">It is raining pit props in the corner. Waste not.</say>
    </when>
    <when order="5">
      <open at="6,7"/>
      <open at="8,10"/>
      <supply at="4,0" item="stone"/>
      <say who="nan">Three! And there went my oven. Bricks to the bottom door, dear.</say>
    </when>
    <when order="6">
      <say who="dot">Hazel has found a fourth charge. Stand away from the top door.</say>
    </when>
    <when order="6" after="12">
      <close at="9,0"/>
      <say who="pell">Was that my lorry? Never mind. Windows to the bottom door!</say>
    </when>
  </events>

  <closing>
    <say who="pell">Marvellous. One could see the whole world through these. All at once.</say>
    <say who="dot">Crates and windows. Is it a shed, Mr Pell?</say>
    <say who="pell">In a way! Now, about the motors.</say>
    <say who="nan">Rosa has polished a pebble for him to take along. Along where, I said.</say>
    <say who="dot">A shed with motors. To the foundry, then.</say>
  </closing>

  <solution>
    <miner at="4,5" facing="north"/>
    <slicer at="5,5" facing="north"/>
    <belt path="4,4 9,4 9,0"/>
    <carry at="4,0" to="5,4" count="9" throw="true"/>
    <carry at="6,4" to="9,0" count="3" item="gravel"/>
    <wait event="west"/>
    <belt path="0,4 3,4"/>
    <carry at="7,4" to="9,0" count="6" item="gravel"/>
    <wait order="2"/>
    <press at="6,5" facing="north"/>
    <carry at="4,0" to="4,4" count="13" throw="true"/>
    <carry at="7,4" to="9,0" count="8" item="sand"/>
    <wait order="3"/>
    <refiner at="8,5" facing="north"/>
    <refiner at="8,3" facing="north"/>
    <belt path="7,3 7,2 8,2"/>
    <carry at="4,0" to="4,4" count="8" throw="true"/>
    <wait event="east"/>
    <slicer at="13,4" facing="north"/>
    <belt path="15,3 11,3 11,1"/>
    <belt at="10,0" facing="west"/>
    <carry at="9,3" to="9,0" count="8" item="glass"/>
    <wait order="4"/>
    <combiner at="10,1" facing="south"/>
    <carry at="4,0" to="13,3" count="11"/>
    <!-- The miner goes south for the bricks, and hands make up for it. -->
    <wait order="5"/>
    <lift at="4,5"/>
    <miner at="5,9" facing="east"/>
    <press at="7,10" facing="north"/>
    <belt path="6,9 8,9 8,10"/>
    <tunnel at="10,6" to="10,8"/>
    <belt path="10,9 9,9"/>
    <belt path="10,2 10,5"/>
    <carry at="4,0" to="5,4" count="13" throw="true"/>
    <wait order="6"/>
    <lift at="10,1"/>
    <combiner at="10,1" facing="north"/>
    <lift at="5,9"/>
    <miner at="4,5" facing="north"/>
    <carry at="4,0" to="5,4" count="4" throw="true"/>
    <carry at="10,2" to="8,9" count="14" item="window"/>
  </solution>
</level>
