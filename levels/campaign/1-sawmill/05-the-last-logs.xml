<?xml version="1.0" encoding="UTF-8"?>
<!-- The supply is finite, so the robots have to stand before the belt starts. -->
<level format="1" id="the-last-logs" name="The Last Logs">
  <briefing>
    The bridge is out, and these eight logs are all we have. Each one that rolls through uncut goes in
    the bin. The robots are in the far shed, naturally. Fetch them first.
  </briefing>

  <floor width="17" height="11" theme="sawmill">
    <map>
      ........#........
      ........#........
      ........#........
      ........#........
      ........#...###..
      ........#...#....
      ........#...#....
      ............#....
      ............#....
      ............#....
      ............#....
    </map>
    <start at="4,6"/>
    <intake at="0,3" item="log" every="0.5" count="8"/>
    <outtake at="3,0"/>
    <rack at="1,6" machine="belt" count="14"/>
    <rack at="14,10" machine="slicer" count="1"/>
    <rack at="16,9" machine="press" count="1"/>

    <prop at="0,0" model="log-pile"/>
    <prop at="1,0" model="sawhorse"/>
    <prop at="6,0" model="plank-stack"/>
    <prop at="7,0" model="plank-stack"/>
    <prop at="7,3" model="workbench" facing="west"/>
    <prop at="0,10" model="plant"/>
    <prop at="2,10" model="forklift" facing="east"/>
    <prop at="3,10" model="pallets" facing="north"/>
    <prop at="9,0" model="pallets"/>
    <prop at="10,0" model="pallets"/>
    <prop at="11,0" model="crates"/>
    <prop at="16,0" model="crates"/>
    <prop at="16,1" model="crates" facing="west"/>
    <prop at="15,0" model="drums"/>
    <prop at="13,5" model="toolchest"/>
    <prop at="16,10" model="lamp"/>
    <prop at="0,8" model="lockers" facing="east"/>
    <prop at="9,9" model="cone"/>
    <prop at="10,2" model="cone"/>
    <prop at="14,1" model="barrel"/>
    <prop at="6,9" model="box"/>
    <prop at="13,1" model="box"/>
  </floor>

  <order time="2:00" max-rejects="4">
    <deliver item="panel" count="4"/>
  </order>
  <medals silver="1:20" gold="0:50"/>

  <hint until="place" machine="slicer" at="0,3">
    Only eight logs, and they roll as soon as a belt lies here. Robots first, belt last!
  </hint>

  <solution>
    <!-- Both robots stand before the first log moves. -->
    <slicer at="1,4" facing="north"/>
    <press at="4,2" facing="west"/>
    <belt path="0,3 3,3 3,0"/>
  </solution>
</level>
