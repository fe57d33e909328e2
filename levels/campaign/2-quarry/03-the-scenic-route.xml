<?xml version="1.0" encoding="UTF-8"?>
<!-- The reel is too short for the short way: lift belts from the old line, and lay them again. -->
<level format="1" id="the-scenic-route" name="The Scenic Route">
  <briefing>
    The last foreman was paid by the metre of belt. He has retired to a very large house, and left us
    four belts on the reel. You could patch his masterpiece. Or you could help yourself to it.
  </briefing>

  <floor width="17" height="13" theme="quarry">
    <start at="6,6"/>
    <intake at="0,4" item="stone" every="1.5"/>
    <outtake at="5,0"/>
    <rack at="5,7" machine="belt" count="4"/>
    <rack at="12,12" machine="slicer" count="1"/>
    <rack at="14,12" machine="press" count="1"/>
    <rack at="16,11" machine="refiner" count="1"/>

    <prop at="0,0" model="boulder"/>
    <prop at="1,0" model="boulder"/>
    <prop at="0,1" model="boulder"/>
    <prop at="11,6" model="boulder"/>
    <prop at="12,6" model="boulder"/>
    <prop at="10,8" model="boulder"/>
    <prop at="16,0" model="boulder"/>
    <prop at="16,1" model="boulder"/>
    <prop at="9,0" model="mine-cart" facing="east"/>
    <prop at="10,0" model="mine-cart" facing="east"/>
    <prop at="7,0" model="lamp"/>
    <prop at="0,7" model="lamp"/>
    <prop at="0,11" model="sacks" facing="east"/>
    <prop at="0,12" model="sacks" facing="east"/>
    <prop at="1,12" model="sacks" facing="north"/>
    <prop at="13,0" model="desk"/>
    <prop at="14,0" model="plant"/>
    <prop at="16,9" model="drums" facing="west"/>
    <prop at="4,11" model="cone"/>
    <prop at="11,3" model="cone"/>
    <prop at="9,4" model="barrel"/>
  </floor>

  <machines>
    <belt path="1,4 2,4 2,9 14,9 14,7 8,7 8,5 14,5 14,2 7,2"/>
  </machines>

  <order time="1:50">
    <deliver item="glass" count="4"/>
  </order>
  <medals silver="1:10" gold="0:45"/>

  <hint until="lift" machine="belt" at="2,6">
    Lift belts from the old line with {lift}. Each one goes onto your reel.
  </hint>
  <hint until="place" machine="refiner">Stone, gravel, sand, glass: slicer, press, refiner.</hint>

  <solution>
    <slicer at="1,5" facing="north"/>
    <press at="3,5" facing="north"/>
    <!-- Three old belts make up what the reel lacks. -->
    <lift at="2,7"/>
    <lift at="2,6"/>
    <lift at="2,5"/>
    <belt path="0,4 5,4 5,1"/>
    <refiner at="6,3" facing="west"/>
  </solution>
</level>
