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
      ................
      ................
      ..........#.....
      ..........#.....
      ..........#.....
      ..........#.....
      ..........#.....
    </map>
    <start at="7,3"/>
    <intake at="0,6" item="log" every="0.45"/>
    <outtake at="3,10"/>
    <rack at="3,2" machine="belt" count="34"/>
    <rack at="15,8" machine="slicer" count="3"/>

    <prop at="0,4" model="log-pile" facing="east"/>
    <prop at="0,3" model="log-pile" facing="east"/>
    <prop at="0,0" model="log-pile" facing="east"/>
    <prop at="1,0" model="log-pile"/>
    <prop at="8,0" model="plank-stack"/>
    <prop at="9,0" model="plank-stack"/>
    <prop at="9,9" model="plank-stack" facing="west"/>
    <prop at="0,10" model="plant"/>
    <prop at="12,0" model="workbench"/>
    <prop at="13,0" model="toolchest"/>
    <prop at="15,10" model="lockers" facing="north"/>
    <prop at="15,0" model="crates" facing="west"/>
    <prop at="15,1" model="crates" facing="west"/>
    <prop at="14,0" model="crates"/>
    <prop at="11,0" model="forklift" facing="east"/>
    <prop at="6,0" model="sawhorse"/>
    <prop at="8,1" model="cone"/>
    <prop at="12,3" model="cone"/>
    <prop at="13,1" model="barrel"/>
    <prop at="11,9" model="box"/>
  </floor>

  <order time="2:15">
    <deliver item="plank" count="40"/>
  </order>
  <medals silver="1:30" gold="0:59"/>

  <hint until="place" machine="slicer" at="4,7">
    Start with one lane and one slicer, and watch the logs queue.
  </hint>
  <hint until="place" machine="belt" at="3,10">Lay the first lane past it, from door to door.</hint>
  <hint until="place" machine="slicer" at="1,7">
    A belt that starts beside another and points away is a branch, and gets every other log. Give it a
    slicer.
  </hint>
  <hint until="place" machine="slicer" at="5,7">
    Run each branch back into the lane, after its slicer. Then make a third.
  </hint>

  <solution>
    <slicer at="4,7" facing="west"/>
    <belt path="0,6 3,6 3,10"/>
    <!-- Each branch gets its slicer, and joins the first lane again. -->
    <slicer at="2,7" facing="west"/>
    <belt path="1,7 1,9 2,9"/>
    <slicer at="6,7" facing="west"/>
    <belt path="4,6 5,6 5,9 4,9"/>
  </solution>
</level>
