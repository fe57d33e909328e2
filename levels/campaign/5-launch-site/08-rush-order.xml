<?xml version="1.0" encoding="UTF-8"?>
<!-- From five ores to a rocket: each order builds one of the lines that the last one needs. -->
<level format="1" id="rush-order" name="Rush Order">
  <briefing>
    This is the one. Iron, copper, coal, stone and oil go in, and a rocket comes out. The inspectors
    want samples of each part first, so run your lines past the pad. Otto, Bram, Ines and all the rest
    have brought deckchairs. Three people are still at work. Fetch them, too.
  </briefing>

  <floor width="31" height="21" theme="launch">
    <map>
      ...............................
      ...............................
      ...............................
      ...............................
      ...............................
      ...............................
      ...............................
      ...............................
      ...............................
      ...............................
      ...............................
      #####.....................#####
      ........###.........###........
      ..........#.........#..........
      ..........#.........#..........
      ..........#.........#..........
      ..........#.........#..........
      ..........#.........#..........
      ..........#.........#..........
      ..........#.........#..........
      ..........#.........#..........
    </map>
    <start at="15,8"/>
    <outtake at="12,0"/>
    <outtake at="18,0"/>
    <deposit at="1,0" to="2,1" item="iron-ore"/>
    <deposit at="3,3" to="4,4" item="coal"/>
    <deposit at="4,6" to="5,7" item="stone"/>
    <deposit at="23,2" to="24,4" item="oil"/>
    <deposit at="23,6" to="24,7" item="coal"/>
    <deposit at="12,13" to="13,14" item="oil"/>
    <deposit at="17,15" to="18,16" item="stone"/>
    <deposit at="0,14" to="0,16" item="iron-ore"/>
    <deposit at="0,18" to="1,19" item="coal"/>
    <deposit at="8,18" to="9,19" item="copper-ore"/>
    <deposit at="21,18" to="22,19" item="oil"/>
    <deposit at="29,13" to="30,14" item="copper-ore"/>
    <deposit at="30,16" to="30,17" item="stone"/>
    <deposit at="29,18" to="30,19" item="coal"/>
    <worker at="2,13" facing="south" job="press"/>
    <worker at="21,16" facing="east" job="refiner"/>
    <worker at="27,13" facing="south" job="slicer"/>
    <rack at="14,9" machine="belt" count="80"/>
    <rack at="16,9" machine="miner" count="7" stack="4"/>
    <rack at="15,11" machine="combiner" count="5"/>
    <rack at="12,20" machine="refiner" count="4"/>
    <rack at="14,20" machine="press" count="3"/>
    <rack at="16,20" machine="slicer" count="2"/>
    <rack at="18,20" machine="arm" count="4" stack="4"/>
    <rack at="28,2" machine="silo" count="1"/>

    <prop at="26,0" model="fuel-tank"/>
    <prop at="27,0" model="fuel-tank"/>
    <prop at="30,0" model="fuel-tank"/>
    <prop at="30,1" model="fuel-tank" facing="west"/>
    <prop at="0,4" model="fuel-tank" facing="east"/>
    <prop at="0,5" model="fuel-tank" facing="east"/>
    <prop at="14,0" model="console"/>
    <prop at="15,0" model="console"/>
    <prop at="16,0" model="console"/>
    <prop at="30,5" model="dish" facing="west"/>
    <prop at="21,0" model="dish"/>
    <prop at="10,0" model="lamp"/>
    <prop at="20,0" model="lamp"/>
    <prop at="11,17" model="lamp"/>
    <prop at="19,17" model="lamp"/>
    <prop at="0,7" model="gas-bottles" facing="east"/>
    <prop at="30,8" model="gas-bottles" facing="west"/>
    <prop at="0,9" model="vending" facing="east"/>
    <prop at="0,10" model="cooler" facing="east"/>
    <prop at="0,12" model="crucible"/>
    <prop at="4,20" model="ingots" facing="north"/>
    <prop at="5,20" model="ingots" facing="north"/>
    <prop at="30,12" model="server"/>
    <prop at="25,20" model="server" facing="north"/>
    <prop at="26,20" model="server" facing="north"/>
    <prop at="14,7" model="cone"/>
    <prop at="16,7" model="cone"/>
    <prop at="26,8" model="cone"/>
    <prop at="3,9" model="barrel"/>
  </floor>

  <machines>
    <!-- The motor works: gears, wire and steel. -->
    <miner at="0,14" facing="east" fixed="true"/>
    <belt path="1,14 4,14" fixed="true"/>
    <refiner at="1,13" facing="south" fixed="true"/>
    <slicer at="3,13" facing="south" fixed="true"/>
    <arm at="5,14" facing="east" fixed="true"/>
    <miner at="8,18" facing="north" fixed="true"/>
    <belt path="8,17 8,14" fixed="true"/>
    <refiner at="9,17" facing="west" fixed="true"/>
    <slicer at="9,16" facing="west" fixed="true"/>
    <arm at="7,14" facing="west" fixed="true"/>
    <miner at="0,16" facing="east" fixed="true"/>
    <belt path="1,16 3,16" fixed="true"/>
    <refiner at="2,15" facing="south" fixed="true"/>
    <miner at="1,18" facing="east" fixed="true"/>
    <belt path="2,18 3,18" fixed="true"/>
    <combiner at="3,17" facing="west" fixed="true"/>
    <belt path="4,17 6,17 6,16" fixed="true"/>
    <arm at="6,15" facing="north" fixed="true"/>
    <assembler at="6,14" makes="motor" fixed="true"/>
    <arm at="6,13" facing="north" fixed="true"/>
    <belt path="6,12 6,10 11,10" fixed="true"/>
    <!-- The chip works: plastic, wire and wafers. -->
    <miner at="22,18" facing="north" fixed="true"/>
    <belt path="22,17 22,14" fixed="true"/>
    <arm at="23,14" facing="east" fixed="true"/>
    <miner at="29,14" facing="west" fixed="true"/>
    <belt path="28,14 26,14" fixed="true"/>
    <refiner at="28,13" facing="south" fixed="true"/>
    <arm at="25,14" facing="west" fixed="true"/>
    <miner at="30,16" facing="west" fixed="true"/>
    <belt path="29,16 27,16" fixed="true"/>
    <slicer at="29,15" facing="south" fixed="true"/>
    <press at="28,15" facing="south" fixed="true"/>
    <miner at="29,18" facing="west" fixed="true"/>
    <belt path="28,18 27,18" fixed="true"/>
    <combiner at="27,17" facing="east" fixed="true"/>
    <belt path="26,17 24,17 24,16" fixed="true"/>
    <slicer at="25,18" facing="north" fixed="true"/>
    <arm at="24,15" facing="north" fixed="true"/>
    <assembler at="24,14" makes="chip" fixed="true"/>
    <arm at="24,13" facing="north" fixed="true"/>
    <belt path="24,12 24,10 19,10" fixed="true"/>
  </machines>

  <order time="3:20">
    <deliver item="hull" count="4"/>
  </order>
  <order time="2:10">
    <deliver item="fuel" count="8"/>
  </order>
  <order time="2:40">
    <deliver item="engine" count="4"/>
    <deliver item="guidance" count="4"/>
  </order>
  <order time="1:55">
    <deliver item="rocket" count="1"/>
  </order>
  <medals silver="6:25" gold="4:20"/>

  <hint until="place" machine="silo" at="15,4" order="4">
    Everything that a rocket needs is rolling past. Stand the silo between the lines, and let arms help
    themselves.
  </hint>

  <solution>
    <!-- Hulls. -->
    <refiner at="4,0" facing="south"/>
    <press at="7,7" facing="north"/>
    <belt path="12,9 12,0"/>
    <belt path="10,5 11,5"/>
    <belt path="7,2 9,2 9,4"/>
    <belt path="3,1 6,1"/>
    <belt path="5,3 6,3"/>
    <belt path="6,6 9,6"/>
    <miner at="5,6" facing="east"/>
    <miner at="4,3" facing="east"/>
    <miner at="2,1" facing="east"/>
    <combiner at="6,2" facing="west"/>
    <combiner at="9,5" facing="west"/>
    <!-- Fuel. -->
    <wait order="2"/>
    <belt path="18,9 18,0"/>
    <belt path="20,5 19,5"/>
    <belt path="22,4 21,4"/>
    <belt path="22,6 21,6"/>
    <miner at="23,4" facing="west"/>
    <miner at="23,6" facing="west"/>
    <combiner at="21,5" facing="east"/>
    <!-- Engines and guidance. -->
    <wait order="3"/>
    <refiner at="14,12" facing="west"/>
    <slicer at="16,14" facing="east"/>
    <press at="16,13" facing="east"/>
    <refiner at="16,12" facing="east"/>
    <miner at="17,15" facing="north"/>
    <miner at="13,13" facing="north"/>
    <belt path="13,12 13,10"/>
    <belt path="17,14 17,10"/>
    <combiner at="12,10" facing="south"/>
    <combiner at="18,10" facing="south"/>
    <!-- The last three workers go home. -->
    <refiner at="21,16" facing="east"/>
    <slicer at="27,13" facing="south"/>
    <press at="2,13" facing="south"/>
    <!-- The rocket. -->
    <wait order="4"/>
    <silo at="15,4" makes="rocket"/>
    <arm at="13,4" facing="east"/>
    <arm at="17,4" facing="west"/>
  </solution>
</level>
