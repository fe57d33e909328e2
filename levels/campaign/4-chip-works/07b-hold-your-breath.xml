<?xml version="1.0" encoding="UTF-8"?>
<!-- Each turn of the airlock cuts the power, so the line into the clean room has to put up with raw parts.
     -->
<level format="1" id="hold-your-breath" name="Hold Your Breath">
  <briefing>
    The new clean room has a door, which is progress. It opens ten seconds in every twenty, and its pump
    takes all our power each time it shuts. Whatever the robots miss in the dark rolls on regardless. Plan
    your visits.
  </briefing>

  <floor width="16" height="11" theme="cleanroom" power="true">
    <map>
      .........#......
      ................
      .........#......
      .........#......
      .........#......
      .........###..##
      ...............-
      ..............--
      .............---
      ............----
      ...........-----
    </map>
    <start at="8,6"/>
    <start at="12,1"/>
    <intake at="0,3" item="copper" every="2.5"/>
    <intake at="4,0" item="oil" every="2.5"/>
    <outtake at="15,3" accepts="chip"/>
    <outtake at="1,10" accepts="glass"/>
    <deposit at="7,7" to="7,8" item="coal"/>
    <gate path="12,5 13,5" open="true"/>
    <counter at="9,1"/>
    <rack at="6,10" machine="belt" count="26"/>
    <rack at="8,0" machine="tunnel" count="1"/>
    <rack at="4,10" machine="node" count="1" item="sand"/>
    <rack at="7,10" machine="miner" count="2" stack="2"/>
    <rack at="10,10" machine="generator" count="1"/>
    <rack at="11,9" machine="pylon" count="5" stack="5"/>
    <rack at="0,0" machine="slicer" count="2"/>
    <rack at="7,0" machine="refiner" count="1"/>
    <rack at="5,10" machine="combiner" count="1"/>
    <rack at="13,7" machine="assembler" count="1"/>
    <rack at="11,0" machine="arm" count="3" stack="3"/>
    <rack at="13,0" machine="storage" count="1"/>
    <rack at="15,1" machine="refiner" count="1"/>
    <person id="okoro" name="Dr Okoro" look="scientist" at="14,1">
      <line>I have been in here since Thursday. I keep missing the door.</line>
    </person>
    <person id="dot" name="Dot" look="foreman" at="10,7">
      <line>A storage will swallow anything, cooked or raw. An arm is choosier.</line>
    </person>
    <person id="pell" name="Mr Pell" look="boss"/>

    <prop at="15,0" model="server"/>
    <prop at="10,0" model="server"/>
    <prop at="14,0" model="microscope"/>
    <prop at="14,6" model="lockers"/>
    <prop at="12,8" model="gas-bottles" facing="west"/>
    <prop at="2,0" model="gas-bottles"/>
    <prop at="0,10" model="plant"/>
    <prop at="0,5" model="desk" facing="east"/>
    <prop at="9,10" model="cooler" facing="north"/>
    <prop at="11,6" model="cone"/>
    <prop at="6,0" model="box"/>
  </floor>

  <order time="2:40" client="okoro">
    <deliver item="chip" count="6"/>
  </order>
  <order time="0:40" client="pell">
    <deliver item="chip" count="7"/>
    <deliver item="glass" count="6"/>
  </order>
  <medals silver="2:55" gold="2:25"/>

  <events>
    <when time="10" every="20"><close at="12,5"/><power-cut time="3"/></when>
    <when time="20" every="20"><open at="12,5"/></when>
    <when time="10"><say at="12,5" who="okoro">That is the pump. It does that every time.</say></when>
    <when time="52" every="16"><break machine="slicer"/></when>
    <when order="2">
      <say who="pell">More chips, and some glass. Round, like a porthole. No reason.</say>
    </when>
  </events>

  <solution>
    <!-- The first visit. -->
    <assembler at="13,3" makes="chip"/>
    <storage at="11,3"/>
    <arm at="12,3" facing="east"/>
    <arm at="14,3" facing="east"/>
    <arm at="8,8" facing="east"/>
    <generator at="9,8"/>
    <miner at="7,8" facing="east"/>
    <miner at="7,7" facing="west"/>
    <pylon at="10,6"/>
    <pylon at="7,5"/>
    <pylon at="5,4"/>
    <pylon at="2,4"/>
    <pylon at="3,6"/>
    <slicer at="1,2" facing="south"/>
    <slicer at="3,5" facing="east"/>
    <refiner at="5,1" facing="west"/>
    <combiner at="4,7" facing="south"/>
    <node at="1,7" item="sand"/>
    <belt path="2,7 3,7"/>
    <belt path="6,7 5,7"/>
    <belt path="4,6 4,4"/>
    <belt path="0,3 7,3"/>
    <belt path="4,0 4,2"/>
    <wait time="41"/>
    <tunnel at="8,3" to="10,3"/>
    <!-- The second refiner is in the clean room too. -->
    <refiner at="2,9" facing="west"/>
    <wait order="2"/>
    <belt path="1,8 1,9"/>
  </solution>
</level>
