<?xml version="1.0" encoding="UTF-8"?>
<!-- Two products for two doors share one press: part them, join them, and sort them again. -->
<level format="1" id="bricks-and-mortar" name="Bricks and Mortar">
  <briefing>
    Two builders, two lorries, and neither will touch the other's load. One wants bricks and one wants
    sand. Both need the press, and we have one press. It does not mind what it squashes, so let them
    queue together.
  </briefing>

  <floor width="12" height="18" theme="quarry">
    <map>
      ........#...
      ........#...
      ........#...
      ........#...
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      #####.......
      ....#.......
      ....#.......
      ............
      ............
      ....#.......
    </map>
    <start at="7,11"/>
    <intake at="3,0" item="stone" every="1"/>
    <outtake at="0,5" accepts="brick"/>
    <outtake at="0,7" accepts="sand"/>
    <worker at="2,4" facing="east" job="press"/>
    <rack at="11,7" machine="belt" count="26"/>
    <rack at="11,0" machine="slicer" count="1"/>
    <rack at="0,16" machine="press" count="1"/>
    <rack at="11,16" machine="splitter" count="1"/>

    <prop at="0,0" model="boulder"/>
    <prop at="0,1" model="boulder"/>
    <prop at="6,0" model="boulder"/>
    <prop at="0,9" model="sacks" facing="east"/>
    <prop at="0,10" model="sacks" facing="east"/>
    <prop at="0,11" model="sacks" facing="east"/>
    <prop at="1,11" model="pallets" facing="north"/>
    <prop at="7,17" model="pallets" facing="north"/>
    <prop at="8,17" model="pallets" facing="north"/>
    <prop at="0,3" model="lamp"/>
    <prop at="0,13" model="workbench" facing="east"/>
    <prop at="0,14" model="toolchest" facing="east"/>
    <prop at="11,11" model="forklift"/>
    <prop at="9,0" model="drums" facing="east"/>
    <prop at="5,10" model="cone"/>
    <prop at="9,13" model="cone"/>
    <prop at="2,17" model="barrel"/>
  </floor>

  <order time="2:45" max-rejects="1">
    <deliver item="brick" count="5"/>
    <deliver item="sand" count="5"/>
  </order>
  <medals silver="1:45" gold="1:10"/>

  <hint until="deliver" at="3,4">
    Send only half of the stone past the slicer. Then bring both halves together, under the one press.
  </hint>

  <solution>
    <slicer at="2,2" facing="east"/>
    <splitter at="3,5" facing="south" filter="sand"/>
    <belt path="2,5 0,5"/>
    <belt path="3,6 3,7 0,7"/>
    <belt path="3,0 3,4"/>
    <!-- Every other stone goes round the slicer. -->
    <belt path="4,1 5,1 5,3 4,3"/>
    <press at="2,4" facing="east"/>
  </solution>
</level>
