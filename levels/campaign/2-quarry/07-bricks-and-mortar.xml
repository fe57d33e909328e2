<?xml version="1.0" encoding="UTF-8"?>
<!-- Two products for two doors share one press: part them, join them, and sort them again. -->
<level format="1" id="bricks-and-mortar" name="Bricks and Mortar">
  <briefing>
    Two builders, two lorries, and neither will touch the other's load. One wants bricks and one wants
    sand. Both need the press, and we have one press. It does not mind what it squashes, so let them
    queue together.
  </briefing>

  <floor width="18" height="12" theme="quarry">
    <map>
      ............#.....
      ............#.....
      ............#.....
      ............#.....
      ............###..#
      ..................
      ..................
      ..................
      ####..............
      ..................
      ..................
      ..................
    </map>
    <start at="11,7"/>
    <intake at="0,3" item="stone" every="1"/>
    <outtake at="5,0" accepts="brick"/>
    <outtake at="7,0" accepts="sand"/>
    <worker at="4,2" facing="south" job="press"/>
    <rack at="7,11" machine="belt" count="26"/>
    <rack at="0,11" machine="slicer" count="1"/>
    <rack at="16,0" machine="press" count="1"/>
    <rack at="16,11" machine="splitter" count="1"/>

    <prop at="0,0" model="boulder"/>
    <prop at="1,0" model="boulder"/>
    <prop at="0,6" model="boulder"/>
    <prop at="9,0" model="sacks"/>
    <prop at="10,0" model="sacks"/>
    <prop at="11,0" model="sacks"/>
    <prop at="11,1" model="pallets" facing="west"/>
    <prop at="17,7" model="pallets" facing="west"/>
    <prop at="17,8" model="pallets" facing="west"/>
    <prop at="3,0" model="lamp"/>
    <prop at="13,0" model="workbench"/>
    <prop at="14,0" model="toolchest"/>
    <prop at="11,11" model="forklift" facing="east"/>
    <prop at="0,9" model="drums"/>
    <prop at="17,11" model="plant"/>
    <prop at="10,5" model="cone"/>
    <prop at="13,9" model="cone"/>
    <prop at="17,2" model="barrel"/>
  </floor>

  <order time="2:45" max-rejects="4">
    <deliver item="brick" count="5"/>
    <deliver item="sand" count="5"/>
  </order>
  <medals silver="1:45" gold="1:10"/>

  <hint until="deliver" at="4,3">
    Send only half of the stone past the slicer. Then bring both halves together, under the one press.
  </hint>

  <solution>
    <slicer at="2,2" facing="south"/>
    <splitter at="5,3" facing="east" filter="sand"/>
    <belt path="5,2 5,0"/>
    <belt path="6,3 7,3 7,0"/>
    <belt path="0,3 4,3"/>
    <!-- Every other stone goes round the slicer. -->
    <belt path="1,4 1,5 3,5 3,4"/>
    <press at="4,2" facing="south"/>
  </solution>
</level>
