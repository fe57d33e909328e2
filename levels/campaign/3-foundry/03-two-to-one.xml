<?xml version="1.0" encoding="UTF-8"?>
<!-- A motor takes two wires to one gear, so it needs two wire lines. -->
<level format="1" id="two-to-one" name="Two to One">
  <briefing>
    A motor is one gear, one bar of steel and two coils of wire. Two. It is underlined on the drawing.
    The last shift built one of everything, and spent the night watching the assembler wait.
  </briefing>

  <floor width="18" height="13" theme="foundry">
    <map>
      ..................
      ..................
      ..................
      ..................
      ..................
      ..................
      ..................
      ..................
      ..................
      ###.......####..##
      ..........#.......
      ..........#.......
      ..........#.......
    </map>
    <start at="5,8"/>
    <intake at="13,0" item="iron" every="1.5"/>
    <intake at="7,7" item="steel" every="2"/>
    <outtake at="7,0"/>
    <deposit at="0,2" to="2,5" item="copper-ore"/>
    <worker at="14,1" facing="west" job="press"/>
    <worker at="11,2" facing="south" job="slicer"/>
    <rack at="8,12" machine="belt" count="16"/>
    <rack at="15,12" machine="miner" count="3"/>
    <rack at="1,12" machine="refiner" count="3"/>
    <rack at="4,12" machine="slicer" count="4"/>
    <rack at="12,12" machine="press" count="1"/>

    <prop at="0,0" model="crucible"/>
    <prop at="1,0" model="crucible"/>
    <prop at="9,0" model="ingots"/>
    <prop at="10,0" model="ingots"/>
    <prop at="16,0" model="anvil"/>
    <prop at="17,0" model="drums"/>
    <prop at="17,1" model="drums" facing="west"/>
    <prop at="17,4" model="workbench" facing="west"/>
    <prop at="17,5" model="toolchest" facing="west"/>
    <prop at="0,7" model="mine-cart"/>
    <prop at="5,0" model="lamp"/>
    <prop at="17,12" model="lamp"/>
    <prop at="17,10" model="crates"/>
    <prop at="13,6" model="cone"/>
    <prop at="14,7" model="cone"/>
    <prop at="0,10" model="box"/>
  </floor>

  <machines>
    <belt path="13,0 13,3 9,3" fixed="true"/>
    <arm at="8,3" facing="west" fixed="true"/>
    <belt path="7,7 7,5" fixed="true"/>
    <arm at="7,4" facing="north" fixed="true"/>
    <belt at="5,3" facing="east" fixed="true"/>
    <arm at="6,3" facing="east" fixed="true"/>
    <assembler at="7,3" makes="motor" fixed="true"/>
    <arm at="7,2" facing="north" fixed="true"/>
    <belt path="7,1 7,0" fixed="true"/>
  </machines>

  <order time="3:30">
    <deliver item="motor" count="16"/>
  </order>
  <medals silver="2:15" gold="1:22"/>

  <hint until="deliver" at="5,3">
    Wire goes in here: copper ore, refined and then sliced. Count how fast one miner can feed it.
  </hint>

  <solution>
    <miner at="2,3" facing="east"/>
    <refiner at="3,2" facing="south"/>
    <slicer at="4,2" facing="south"/>
    <belt path="3,3 4,3"/>
    <!-- The second wire line. -->
    <belt path="3,4 5,4" facing="north"/>
    <refiner at="3,5" facing="north"/>
    <slicer at="4,5" facing="north"/>
    <miner at="2,4" facing="east"/>
    <press at="14,1" facing="west"/>
    <slicer at="11,2" facing="south"/>
  </solution>
</level>
