<?xml version="1.0" encoding="UTF-8"?>
<level format="1" name="Ore to Rocket">
  <briefing>Six ores go in at the west wall, and rockets go up in the east. Have a walk round.</briefing>
  <floor width="36" height="26" theme="launch" power="true">
    <start at="27,17"/>
    <outtake at="18,0"/>
    <outtake at="35,15"/>

    <!-- The mine, the works and the launch bay. -->
    <wall path="4,0 4,9"/>
    <wall path="4,12 4,17"/>
    <wall path="4,20 4,25"/>
    <wall path="23,0 23,3"/>
    <wall path="23,6 23,10"/>
    <wall path="23,14 23,20"/>
    <wall path="23,23 23,25"/>

    <deposit at="0,0" to="1,2" item="stone"/>
    <deposit at="0,3" to="1,4" item="iron-ore"/>
    <deposit at="0,5" to="1,6" item="coal"/>
    <deposit at="0,7" to="1,8" item="iron-ore"/>
    <deposit at="0,9" to="1,10" item="copper-ore"/>
    <deposit at="0,11" to="1,13" item="oil"/>
    <deposit at="0,14" to="1,16" item="copper-ore"/>
    <deposit at="0,17" to="1,18" item="coal"/>
    <deposit at="0,19" to="1,21" item="stone"/>
    <deposit at="0,22" to="1,23" item="oil"/>
    <deposit at="0,24" to="1,25" item="coal"/>
    <deposit at="27,21" to="27,22" item="coal"/>
    <deposit at="25,23" to="26,25" item="uranium"/>

    <prop at="3,0" model="boulder"/>
    <prop at="3,14" model="mine-cart"/>
    <prop at="3,25" model="sacks"/>
    <prop at="12,0" model="ingots"/>
    <prop at="13,0" model="crucible"/>
    <prop at="20,0" model="pallets"/>
    <prop at="21,0" model="crates"/>
    <prop at="20,4" model="forklift"/>
    <prop at="22,6" model="toolchest"/>
    <prop at="22,14" model="server"/>
    <prop at="22,15" model="server"/>
    <prop at="19,13" model="microscope"/>
    <prop at="13,25" model="drums"/>
    <prop at="16,25" model="pallets"/>
    <prop at="22,25" model="cooler"/>
    <prop at="24,0" model="lockers"/>
    <prop at="25,0" model="vending"/>
    <prop at="26,0" model="plant"/>
    <prop at="35,0" model="dish"/>
    <prop at="33,0" model="fuel-tank"/>
    <prop at="35,3" model="fuel-tank"/>
    <prop at="35,5" model="gas-bottles"/>
    <prop at="27,5" model="console"/>
    <prop at="28,5" model="console"/>
    <prop at="26,5" model="desk"/>
    <prop at="34,9" model="lamp"/>
    <prop at="34,17" model="lamp"/>
    <prop at="35,19" model="drums"/>
    <prop at="33,10" model="cone"/>
    <prop at="34,12" model="cone"/>
    <prop at="33,14" model="cone"/>
    <prop at="34,20" model="box"/>
    <prop at="14,25" model="barrel"/>
    <prop at="19,5" model="barrel"/>
  </floor>
  <machines>
    <!-- Bricks. Those that no hull needs are shipped. -->
    <miner at="1,1" facing="east"/>
    <belt at="2,1" facing="east"/>
    <tunnel at="3,1" to="5,1"/>
    <belt path="6,1 18,1 18,0"/>
    <press at="8,0" facing="south"/>

    <!-- Steel from iron and coal, shared between hulls and motors. -->
    <miner at="1,3" facing="east"/>
    <belt at="2,3" facing="east"/>
    <tunnel at="3,3" to="5,3"/>
    <belt path="6,3 10,3"/>
    <refiner at="7,2" facing="south"/>
    <miner at="1,5" facing="east"/>
    <belt at="2,5" facing="east"/>
    <tunnel at="3,5" to="5,5"/>
    <belt path="6,5 10,5"/>
    <combiner at="10,4" facing="west"/>
    <belt path="11,4 12,4"/>
    <splitter at="13,4" facing="east"/>
    <belt path="13,3 16,3"/>
    <belt path="13,5 16,5"/>

    <!-- Hulls. -->
    <combiner at="16,2" facing="west"/>
    <belt path="17,2 21,2"/>
    <tunnel at="22,2" to="24,2"/>
    <fast-belt path="25,2 31,2 31,9"/>

    <!-- Gears, wire and steel make motors. -->
    <miner at="1,7" facing="east"/>
    <belt at="2,7" facing="east"/>
    <tunnel at="3,7" to="5,7"/>
    <belt path="6,7 14,7" facing="north"/>
    <refiner at="7,6" facing="south"/>
    <press at="9,6" facing="south"/>
    <slicer at="11,6" facing="south"/>
    <storage at="14,6"/>
    <miner at="1,9" facing="east"/>
    <belt at="2,9" facing="east"/>
    <tunnel at="3,9" to="5,9"/>
    <belt path="6,9 16,9"/>
    <refiner at="8,8" facing="south"/>
    <slicer at="12,8" facing="south"/>
    <assembler at="16,7" makes="motor"/>
    <arm at="16,6" facing="south"/>
    <arm at="15,7" facing="east"/>
    <arm at="16,8" facing="north"/>
    <arm at="17,7" facing="east"/>
    <belt path="18,7 20,7"/>

    <!-- Plastic, for engines and for chips. -->
    <miner at="1,12" facing="east"/>
    <belt at="2,12" facing="east"/>
    <tunnel at="3,12" to="5,12"/>
    <belt path="6,12 7,12"/>
    <splitter at="8,12" facing="east"/>
    <belt path="8,11 18,11 18,9 20,9"/>
    <refiner at="11,10" facing="south"/>
    <belt path="8,13 16,13"/>
    <refiner at="13,12" facing="south"/>

    <!-- Engines. -->
    <combiner at="20,8" facing="west"/>
    <belt at="21,8" facing="east"/>
    <tunnel at="22,8" to="24,8"/>
    <belt path="25,8 26,8 26,11 28,11 28,10"/>
    <storage at="28,9"/>

    <!-- Sand, for silicon and for glass. -->
    <miner at="1,20" facing="east"/>
    <belt at="2,20" facing="east"/>
    <tunnel at="3,20" to="5,20"/>
    <belt path="6,20 8,20"/>
    <slicer at="6,19" facing="south"/>
    <press at="8,21" facing="north"/>
    <splitter at="9,20" facing="east"/>
    <belt path="9,19 10,19"/>
    <belt path="10,20 18,20 18,17 20,17"/>
    <refiner at="15,19" facing="south"/>

    <!-- Wafers, wire and plastic make chips. -->
    <miner at="1,17" facing="east"/>
    <belt at="2,17" facing="east"/>
    <tunnel at="3,17" to="5,17"/>
    <belt path="6,17 10,17"/>
    <storage at="11,17"/>
    <combiner at="10,18" facing="west"/>
    <belt path="11,18 13,18 13,17 16,17"/>
    <slicer at="14,16" facing="south"/>
    <miner at="1,15" facing="east"/>
    <belt at="2,15" facing="east"/>
    <tunnel at="3,15" to="5,15"/>
    <belt path="6,15 14,15" facing="north"/>
    <refiner at="8,14" facing="south"/>
    <slicer at="11,14" facing="south"/>
    <storage at="14,14"/>
    <assembler at="16,15" makes="chip"/>
    <arm at="16,14" facing="south"/>
    <arm at="15,15" facing="east"/>
    <arm at="16,16" facing="north"/>
    <arm at="17,15" facing="east"/>
    <belt path="18,15 20,15"/>

    <!-- Guidance units. -->
    <combiner at="20,16" facing="west"/>
    <belt at="21,16" facing="east"/>
    <tunnel at="22,16" to="24,16"/>
    <belt path="25,16 26,16 26,13 28,13 28,14"/>
    <storage at="28,15"/>

    <!-- Rocket fuel. What the silo leaves is shipped. -->
    <miner at="1,22" facing="east"/>
    <belt at="2,22" facing="east"/>
    <tunnel at="3,22" to="5,22"/>
    <belt path="6,22 10,22"/>
    <miner at="1,24" facing="east"/>
    <belt at="2,24" facing="east"/>
    <tunnel at="3,24" to="5,24"/>
    <belt path="6,24 10,24"/>
    <combiner at="10,23" facing="west"/>
    <fast-belt path="11,23 20,23 20,19 21,19"/>
    <tunnel at="22,19" to="24,19"/>
    <fast-belt path="25,19 31,19 31,15 35,15"/>

    <!-- The silo. -->
    <silo at="31,12" makes="rocket"/>
    <arm at="31,10" facing="south"/>
    <arm at="29,11" facing="east"/>
    <arm at="29,13" facing="east"/>
    <arm at="31,14" facing="north"/>

    <!-- Power. Coal gets the uranium refiner going, and its rods do the rest. -->
    <miner at="27,21" facing="north"/>
    <arm at="26,21" facing="west"/>
    <generator at="25,21"/>
    <arm at="28,21" facing="east"/>
    <generator at="29,21"/>
    <miner at="26,24" facing="east"/>
    <belt path="27,24 34,24"/>
    <refiner at="28,23" facing="south"/>
    <storage at="35,24"/>
    <arm at="31,23" facing="north"/>
    <generator at="31,22"/>
    <arm at="32,23" facing="north"/>
    <generator at="32,22"/>
    <arm at="33,23" facing="north"/>
    <generator at="33,22"/>
    <pylon at="7,11"/>
    <pylon at="9,21"/>
    <pylon at="10,2"/>
    <pylon at="10,8"/>
    <pylon at="10,14"/>
    <pylon at="11,19"/>
    <pylon at="12,5"/>
    <pylon at="13,16"/>
    <pylon at="15,2"/>
    <pylon at="17,8"/>
    <pylon at="18,5"/>
    <pylon at="19,11"/>
    <pylon at="21,14"/>
    <pylon at="24,17"/>
    <pylon at="27,15"/>
    <pylon at="27,18"/>
    <pylon at="30,21"/>
  </machines>
</level>
