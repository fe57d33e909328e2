<?xml version="1.0" encoding="UTF-8"?>
<!-- Uses every element and attribute of the format. -->
<level format="1" name="Crème brûlée" author="Zoë" id="everything" crew="2">
  <briefing>
    One line,
    wrapped.

    Fish &amp; chips.
  </briefing>
  <catalog>
    <item id="éclair" name="Éclair" model="log" color="#ff9a2e" fuel="1.5"/>
    <item id="toy"/>
    <recipe machine="slicer" makes="éclair" time="0.5"><needs item="log"/></recipe>
    <recipe machine="combiner" makes="toy" time="1"><needs item="log"/><needs item="log"/></recipe>
    <recipe machine="assembler" makes="toy" time="2" count="3"><needs item="log" count="2"/></recipe>
  </catalog>
  <floor width="14" height="9" theme="foundry" power="true">
    <map>
      .............#
      .............#
      ..............
      ..............
      ..............
      ..............
      ..............
      ..............
      ..............
    </map>
    <start at="1,3"/>
    <start at="1,5"/>
    <bench at="2,6" job="slicer"/>
    <counter path="3,6 3,7"/>
    <intake at="0,3" item="log coal" every="1.5" count="40"/>
    <outtake at="13,3" accepts="éclair toy"/>
    <rack at="0,8" machine="belt" count="16"/>
    <rack at="1,8" machine="arm" count="6" stack="2"/>
    <rack at="2,8" machine="node" count="1" item="log"/>
    <rack at="3,8" machine="slicer" count="1"/>
    <wall at="13,1"/>
    <wall path="11,0 13,0 13,2"/>
    <deposit at="1,1" to="0,0" item="stone"/>
    <worker at="2,2" facing="south" job="slicer"/>
    <prop at="4,8" model="plant" facing="west"/>
    <prop at="5,8" model="cone"/>
  </floor>
  <order time="1:30" max-rejects="0">
    <deliver item="éclair" count="5"/>
  </order>
  <order time="45">
    <deliver item="toy" count="3"/>
    <deliver item="éclair" count="1"/>
  </order>
  <medals silver="1:00" gold="0:45"/>
  <hint until="take" machine="belt" at="0,8" order="2">Press {place}.</hint>
  <machines>
    <belt path="0,3 3,3 3,4" facing="west" fixed="true"/>
    <fast-belt at="13,3" facing="east"/>
    <slicer at="4,0" facing="south"/>
    <press at="5,0" facing="south"/>
    <refiner at="6,0" facing="south"/>
    <combiner at="7,0" facing="north"/>
    <miner at="0,0" facing="east"/>
    <arm at="8,0" facing="west" filter="log"/>
    <splitter at="9,0" facing="east" filter="coal"/>
    <tunnel at="12,2" to="7,2"/>
    <node at="5,5" item="log"/>
    <assembler at="6,5" makes="toy"/>
    <silo at="10,6" makes="rocket"/>
    <storage at="7,5"/>
    <generator at="7,6"/>
    <pylon at="7,7"/>
  </machines>
  <solution>
    <slicer at="2,2" facing="south"/>
    <belt path="5,3 6,3"/>
    <wait order="2"/>
    <sweep at="5,3"/>
    <lift at="7,5"/>
    <belt path="6,3" facing="south"/>
    <wait time="0:40"/>
    <carry at="0,3" via="2,6" to="13,3" item="log" count="2" throw="true"/>
    <pass machine="node" item="log" to="3,6"/>
  </solution>
</level>
