<?xml version="1.0" encoding="UTF-8"?>
<!-- The supply is finite, so the robots have to stand before the belt starts. -->
<level format="1" id="the-last-logs" name="The Last Logs">
  <briefing>
    The bridge is out, and these eight logs are all we have. Each one that rolls through uncut goes in
    the bin. The robots are in the far shed, naturally. Fetch them first.
  </briefing>

  <floor width="11" height="17" theme="sawmill">
    <map>
      ...........
      ...........
      ...........
      ...........
      ...........
      ...........
      ...........
      ...........
      #######....
      ...........
      ...........
      ...........
      ....#######
      ....#......
      ....#......
      ...........
      ...........
    </map>
    <start at="6,4"/>
    <intake at="3,0" item="log" every="0.5" count="8"/>
    <outtake at="0,3"/>
    <rack at="6,1" machine="belt" count="14"/>
    <rack at="10,14" machine="slicer" count="1"/>
    <rack at="9,16" machine="press" count="1"/>

    <prop at="0,0" model="log-pile" facing="east"/>
    <prop at="0,1" model="sawhorse" facing="east"/>
    <prop at="0,6" model="plank-stack" facing="east"/>
    <prop at="0,7" model="plank-stack" facing="east"/>
    <prop at="3,7" model="workbench" facing="north"/>
    <prop at="10,0" model="plant"/>
    <prop at="10,2" model="forklift"/>
    <prop at="10,3" model="pallets" facing="west"/>
    <prop at="0,9" model="pallets" facing="east"/>
    <prop at="0,10" model="pallets" facing="east"/>
    <prop at="0,11" model="crates" facing="east"/>
    <prop at="0,16" model="crates" facing="east"/>
    <prop at="1,16" model="crates" facing="north"/>
    <prop at="0,15" model="drums" facing="east"/>
    <prop at="5,13" model="toolchest" facing="east"/>
    <prop at="8,0" model="lockers"/>
    <prop at="9,9" model="cone"/>
    <prop at="2,10" model="cone"/>
    <prop at="1,14" model="barrel"/>
    <prop at="9,6" model="box"/>
    <prop at="1,13" model="box"/>
  </floor>

  <order time="2:00" max-rejects="4">
    <deliver item="panel" count="4"/>
  </order>
  <medals silver="1:20" gold="0:50"/>

  <hint until="take" machine="slicer" at="3,0">
    Only eight logs, and they roll as soon as a belt lies here. Robots first, belt last!
  </hint>
  <hint until="place" machine="slicer" at="4,1">
    Turn it with {rotate}, until its arrow points at where the belt will run. {sketch} lets you draw that
    first.
  </hint>

  <solution>
    <!-- Both robots stand before the first log moves. -->
    <slicer at="4,1" facing="west"/>
    <press at="2,4" facing="north"/>
    <belt path="3,0 3,3 0,3"/>
  </solution>
</level>
