<?xml version="1.0" encoding="UTF-8"?>
<!-- One slicer is the bottleneck: branch the belt, so that three work side by side. -->
<level format="1" id="three-saws" name="Three Saws">
  <briefing>
    The town is building a boardwalk by Friday, and logs are arriving faster than one saw can think.
    Three slicers in a row would only watch the first one work. Give each a lane of its own.
  </briefing>

  <floor width="16" height="11" theme="sawmill">
    <map>
      ..........#.....
      ..........#.....
      ..........#.....
      ..........#.....
      ..........#.....
      ................
      ................
      ..........#.....
      ..........#.....
      ..........#.....
      ..........#.....
    </map>
    <start at="7,7"/>
    <intake at="0,4" item="log" every="0.45"/>
    <outtake at="3,0"/>
    <rack at="3,8" machine="belt" count="34"/>
    <rack at="15,2" machine="slicer" count="3"/>

    <prop at="0,6" model="log-pile" facing="east"/>
    <prop at="0,7" model="log-pile" facing="east"/>
    <prop at="0,10" model="log-pile" facing="east"/>
    <prop at="1,10" model="log-pile" facing="north"/>
    <prop at="8,0" model="plank-stack"/>
    <prop at="9,0" model="plank-stack"/>
    <prop at="9,1" model="plank-stack" facing="west"/>
    <prop at="0,0" model="plant"/>
    <prop at="12,0" model="workbench"/>
    <prop at="13,0" model="toolchest"/>
    <prop at="15,0" model="lockers"/>
    <prop at="15,10" model="crates" facing="west"/>
    <prop at="15,9" model="crates" facing="west"/>
    <prop at="14,10" model="crates" facing="north"/>
    <prop at="11,10" model="forklift" facing="east"/>
    <prop at="6,10" model="sawhorse" facing="north"/>
    <prop at="8,9" model="cone"/>
    <prop at="12,7" model="cone"/>
    <prop at="13,9" model="barrel"/>
    <prop at="11,1" model="box"/>
  </floor>

  <order time="2:15">
    <deliver item="plank" count="40"/>
  </order>
  <medals silver="1:30" gold="0:59"/>

  <hint until="place" machine="slicer" at="4,3">
    Start with one lane and one slicer, and watch the logs queue.
  </hint>
  <hint until="place" machine="belt" at="3,0">Lay the first lane past it, from door to door.</hint>
  <hint until="place" machine="slicer" at="1,3">
    A belt that starts beside another and points away is a branch, and gets every other log. Give it a
    slicer.
  </hint>
  <hint until="place" machine="slicer" at="5,3">
    Run each branch back into the lane, after its slicer. Then make a third.
  </hint>

  <solution>
    <slicer at="4,3" facing="west"/>
    <belt path="0,4 3,4 3,0"/>
    <!-- Each branch gets its slicer, and joins the first lane again. -->
    <slicer at="2,3" facing="west"/>
    <belt path="1,3 1,1 2,1"/>
    <slicer at="6,3" facing="west"/>
    <belt path="4,4 5,4 5,1 4,1"/>
  </solution>
</level>
