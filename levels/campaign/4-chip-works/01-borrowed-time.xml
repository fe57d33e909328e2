<?xml version="1.0" encoding="UTF-8"?>
<!-- Three jobs and two slicers: rob the running line that will be finished first. -->
<level format="1" id="borrowed-time" name="Borrowed Time">
  <briefing>
    Welcome to the Chip Works. Please wipe your feet, and then your shoes, and then your feet again. We
    have three things to slice and two slicers, both busy. Look at the order, and decide whose saw will
    be missed the least.
  </briefing>

  <floor width="12" height="20" theme="cleanroom">
    <map>
      .........#..
      .........#..
      .........#..
      ............
      ............
      #######.....
      ............
      ............
      ............
      ............
      ............
      #####.......
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ............
    </map>
    <start at="8,10"/>
    <intake at="3,0" item="copper" every="2"/>
    <intake at="0,7" item="iron" every="1.5"/>
    <intake at="0,12" item="sand" every="2"/>
    <outtake at="0,3" accepts="wire"/>
    <outtake at="0,10" accepts="gear"/>
    <outtake at="0,14" accepts="wafer"/>
    <deposit at="2,17" to="4,18" item="coal"/>
    <worker at="1,6" facing="south" job="press"/>
    <rack at="11,10" machine="belt" count="16"/>
    <rack at="11,13" machine="miner" count="1"/>
    <rack at="11,17" machine="combiner" count="1"/>
    <rack at="11,6" machine="press" count="1"/>

    <prop at="0,0" model="server" facing="east"/>
    <prop at="0,1" model="server" facing="east"/>
    <prop at="7,19" model="server" facing="north"/>
    <prop at="8,19" model="server" facing="north"/>
    <prop at="5,4" model="gas-bottles" facing="north"/>
    <prop at="0,19" model="gas-bottles" facing="east"/>
    <prop at="0,16" model="microscope" facing="east"/>
    <prop at="6,0" model="microscope"/>
    <prop at="11,0" model="plant"/>
    <prop at="11,19" model="plant"/>
    <prop at="10,0" model="lockers" facing="east"/>
    <prop at="7,0" model="desk"/>
    <prop at="7,8" model="cone"/>
    <prop at="7,15" model="cone"/>
    <prop at="10,3" model="box"/>
  </floor>

  <machines>
    <belt path="3,0 3,3 0,3" fixed="true"/>
    <belt path="0,7 3,7 3,10 0,10" fixed="true"/>
    <slicer at="2,1" facing="east"/>
    <slicer at="4,9" facing="west"/>
  </machines>

  <order time="2:10">
    <deliver item="wire" count="6"/>
    <deliver item="gear" count="18"/>
    <deliver item="wafer" count="5"/>
  </order>
  <medals silver="1:25" gold="0:55"/>

  <hint until="place" machine="combiner" at="3,14">
    Sand and coal combine into silicon. Build that first, while both slicers earn their keep.
  </hint>
  <hint until="lift" machine="slicer">
    Silicon is sliced into wafers. Take a slicer from a line that has cut all it needs to.
  </hint>

  <solution>
    <press at="1,6" facing="south"/>
    <belt path="0,12 3,12 3,13"/>
    <belt path="2,14 0,14"/>
    <belt path="3,16 3,15"/>
    <miner at="3,17" facing="north"/>
    <combiner at="3,14" facing="east"/>
    <!-- By now the six wires are cut. -->
    <lift at="2,1"/>
    <slicer at="1,15" facing="north"/>
  </solution>
</level>
