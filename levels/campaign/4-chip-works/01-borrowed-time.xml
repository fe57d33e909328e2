<?xml version="1.0" encoding="UTF-8"?>
<!-- Three jobs and two slicers: rob the running line that will be finished first. -->
<level format="1" id="borrowed-time" name="Borrowed Time">
  <briefing>
    Welcome to the Chip Works. Please wipe your feet, and then your shoes, and then your feet again. We
    have three things to slice and two slicers, both busy. Look at the order, and decide whose saw will
    be missed the least.
  </briefing>

  <floor width="20" height="12" theme="cleanroom">
    <map>
      .....#.....#........
      .....#.....#........
      .....#.....#........
      .....#.....#........
      .....#.....#........
      .....#..............
      .....#..............
      ....................
      ....................
      ###.................
      ....................
      ....................
    </map>
    <start at="10,8"/>
    <intake at="0,3" item="copper" every="2"/>
    <intake at="7,0" item="iron" every="1.5"/>
    <intake at="12,0" item="sand" every="2"/>
    <outtake at="3,0" accepts="wire"/>
    <outtake at="10,0" accepts="gear"/>
    <outtake at="14,0" accepts="wafer"/>
    <deposit at="17,2" to="18,4" item="coal"/>
    <worker at="6,1" facing="east" job="press"/>
    <rack at="10,11" machine="belt" count="16"/>
    <rack at="13,11" machine="miner" count="1"/>
    <rack at="17,11" machine="combiner" count="1"/>
    <rack at="6,11" machine="press" count="1"/>

    <prop at="0,0" model="server"/>
    <prop at="1,0" model="server"/>
    <prop at="19,7" model="server" facing="west"/>
    <prop at="19,8" model="server" facing="west"/>
    <prop at="4,5" model="gas-bottles" facing="west"/>
    <prop at="19,0" model="gas-bottles"/>
    <prop at="16,0" model="microscope"/>
    <prop at="0,6" model="microscope" facing="east"/>
    <prop at="0,11" model="plant"/>
    <prop at="19,11" model="plant"/>
    <prop at="0,10" model="lockers"/>
    <prop at="8,0" model="cooler"/>
    <prop at="0,7" model="desk" facing="east"/>
    <prop at="8,7" model="cone"/>
    <prop at="15,7" model="cone"/>
    <prop at="3,10" model="box"/>
  </floor>

  <machines>
    <belt path="0,3 3,3 3,0" fixed="true"/>
    <belt path="7,0 7,3 10,3 10,0" fixed="true"/>
    <slicer at="1,2" facing="south"/>
    <slicer at="9,4" facing="north"/>
  </machines>

  <order time="2:10">
    <deliver item="wire" count="6"/>
    <deliver item="gear" count="18"/>
    <deliver item="wafer" count="5"/>
  </order>
  <medals silver="1:25" gold="0:55"/>

  <hint until="place" machine="combiner" at="14,3">
    Sand and coal combine into silicon. Build that first, while both slicers earn their keep.
  </hint>
  <hint until="lift" machine="slicer">
    Silicon is sliced into wafers. Take a slicer from a line that has cut all it needs to.
  </hint>

  <solution>
    <press at="6,1" facing="east"/>
    <belt path="12,0 12,3 13,3"/>
    <belt path="14,2 14,0"/>
    <belt path="16,3 15,3"/>
    <miner at="17,3" facing="west"/>
    <combiner at="14,3" facing="south"/>
    <!-- By now the six wires are cut. -->
    <lift at="1,2"/>
    <slicer at="15,1" facing="west"/>
  </solution>
</level>
