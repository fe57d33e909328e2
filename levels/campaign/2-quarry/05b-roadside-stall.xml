<?xml version="1.0" encoding="UTF-8"?>
<!-- One line makes four products: turn each robot to the belt or away from it, as the tickets ask. -->
<level format="1" id="roadside-stall" name="Roadside Stall">
  <briefing>
    Dot has put up a sign by the road, and now everybody wants something different. You have one line, and
    it has to go under the traffic. A robot that is turned away from the belt lets everything by, so the
    same line can sell gravel, bricks, sand or glass. Just not at once.
  </briefing>

  <floor width="12" height="8" theme="quarry">
    <map>
      -....===----
      -....===----
      -#..#===....
      .....===....
      .....===....
      .....===....
      ............
      --...===...-
    </map>
    <start at="2,6"/>
    <start at="9,6"/>
    <outtake at="11,4"/>
    <gate path="2,2 3,2"/>
    <deposit at="0,4" item="stone"/>
    <deposit at="2,0" item="stone"/>
    <deposit at="1,1" item="stone"/>
    <rack at="2,7" machine="belt" count="11"/>
    <rack at="0,6" machine="miner" count="2"/>
    <rack at="4,7" machine="tunnel" count="1"/>
    <rack at="3,7" machine="slicer" count="1"/>
    <rack at="8,2" machine="press" count="1"/>
    <rack at="4,0" machine="refiner" count="1"/>

    <person id="dot" name="Dot" look="foreman" at="9,7">
      <line>Slicer alone, gravel. Press alone, bricks. Both, sand.</line>
      <line>What you cut now gets to the door ten seconds later.</line>
    </person>
    <person id="pell" name="Mr Pell" look="boss"/>
    <person id="nan" name="Nan" look="chef"/>

    <prop at="1,0" model="boulder"/>
    <prop at="0,3" model="boulder"/>
    <prop at="4,1" model="lamp"/>
    <prop at="11,2" model="sacks" facing="west"/>
    <prop at="10,2" model="pallets"/>
    <prop at="10,7" model="desk" facing="north"/>
    <prop at="8,7" model="plant"/>
    <prop at="11,6" model="cone"/>
    <prop at="4,5" model="cone"/>
    <prop at="0,5" model="barrel"/>
  </floor>

  <rush-hour time="3:00" bronze="140" silver="250" gold="360"/>

  <events>
    <when time="0:08" every="0:52" until="2:45">
      <ticket item="gravel" count="6" most="8" time="0:36" pay="40"/>
    </when>
    <when time="0:24" every="0:48" until="2:35">
      <ticket item="sand" count="7" most="9" time="0:36" pay="60"/>
    </when>
    <when time="0:36" every="0:38" until="2:35">
      <ticket item="brick" count="5" most="6" time="0:30" pay="40" client="nan"/>
    </when>
    <when time="0:28" id="blast">
      <open at="2,2"/>
      <say who="dot">Hazel has found another seam. And our refiner.</say>
    </when>
    <when time="0:55" every="0:45" until="2:35">
      <ticket item="glass" count="4" most="5" time="0:35" pay="70" client="pell"/>
    </when>
    <when time="0:55">
      <say who="pell">Glass! Does it keep out a vacuum? Just curious.</say>
    </when>
    <when time="2:10">
      <ticket item="stone" count="10" time="0:30" pay="50"/>
      <say who="dot">Somebody wants plain stone. It takes all sorts.</say>
    </when>
  </events>

  <hint until="deliver">
    Turn a robot away from the belt with {rotate}, and the line makes something else.
  </hint>

  <solution>
    <miner at="0,4" facing="east"/>
    <belt path="1,4 3,4"/>
    <slicer at="3,5" facing="north"/>
    <tunnel at="4,4" to="8,4"/>
    <belt path="9,4 11,4"/>
    <press at="9,3" facing="north"/>
    <carry at="9,4" to="11,4" count="6" item="gravel"/>
    <wait event="blast"/>
    <belt path="2,1 2,3"/>
    <miner at="2,0" facing="south"/>
    <refiner at="10,5" facing="south"/>
    <wait time="0:36"/>
    <lift at="9,3"/>
    <press at="9,3" facing="south"/>
    <wait time="0:46"/>
    <lift at="3,5"/>
    <slicer at="3,5" facing="south"/>
    <wait time="0:56"/>
    <lift at="3,5"/>
    <slicer at="3,5" facing="north"/>
    <wait time="1:06"/>
    <lift at="10,5"/>
    <refiner at="10,5" facing="north"/>
    <wait time="1:18"/>
    <lift at="10,5"/>
    <refiner at="10,5" facing="south"/>
    <wait time="1:26"/>
    <lift at="9,3"/>
    <press at="9,3" facing="north"/>
    <wait time="1:36"/>
    <lift at="9,3"/>
    <press at="9,3" facing="south"/>
    <wait time="1:42"/>
    <lift at="10,5"/>
    <refiner at="10,5" facing="north"/>
    <wait time="1:58"/>
    <lift at="10,5"/>
    <refiner at="10,5" facing="south"/>
    <wait time="2:06"/>
    <lift at="3,5"/>
    <slicer at="3,5" facing="south"/>
    <wait time="2:16"/>
    <lift at="3,5"/>
    <slicer at="3,5" facing="north"/>
    <wait time="2:30"/>
    <lift at="10,5"/>
    <refiner at="10,5" facing="north"/>
    <wait time="2:42"/>
    <lift at="10,5"/>
    <refiner at="10,5" facing="south"/>
    <wait time="2:48"/>
    <lift at="9,3"/>
    <press at="9,3" facing="north"/>
  </solution>
</level>
