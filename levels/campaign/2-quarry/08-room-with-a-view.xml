<?xml version="1.0" encoding="UTF-8"?>
<!-- Build the next order's line while this one runs, so that a single slicer turns bricks into windows. -->
<level format="1" id="room-with-a-view" name="Room with a View">
  <briefing>
    The architect has ordered the bricks for her house, and any minute now she will notice that it is
    dark in there. Get the window line ready while the bricks roll. One slicer at the head of the line
    changes everything after it.
  </briefing>

  <floor width="23" height="13" theme="quarry">
    <map>
      .......................
      .......................
      .......................
      .......................
      .......................
      .......................
      .......................
      .......................
      ................####..#
      #####...........#......
      ................#......
      ................#......
      ................#......
    </map>
    <start at="7,8"/>
    <intake at="18,0" item="log" every="2"/>
    <outtake at="7,0"/>
    <deposit at="0,3" to="1,5" item="stone"/>
    <worker at="4,5" facing="north" job="press"/>
    <rack at="8,12" machine="belt" count="34"/>
    <rack at="6,12" machine="miner" count="1"/>
    <rack at="10,12" machine="press" count="1"/>
    <rack at="1,12" machine="slicer" count="2"/>
    <rack at="18,12" machine="refiner" count="1"/>
    <rack at="22,11" machine="combiner" count="1"/>

    <prop at="0,0" model="boulder"/>
    <prop at="1,0" model="boulder"/>
    <prop at="0,1" model="boulder"/>
    <prop at="0,7" model="boulder"/>
    <prop at="16,0" model="log-pile"/>
    <prop at="15,0" model="log-pile"/>
    <prop at="4,0" model="pallets"/>
    <prop at="5,0" model="pallets"/>
    <prop at="9,0" model="lamp"/>
    <prop at="22,5" model="lamp"/>
    <prop at="21,0" model="desk"/>
    <prop at="22,0" model="plant"/>
    <prop at="12,0" model="sawhorse"/>
    <prop at="0,10" model="drums"/>
    <prop at="22,9" model="crates"/>
    <prop at="12,9" model="cone"/>
    <prop at="16,5" model="cone"/>
    <prop at="3,11" model="box"/>
    <prop at="13,12" model="barrel"/>
  </floor>

  <order time="2:15">
    <deliver item="brick" count="12"/>
  </order>
  <order time="1:35">
    <deliver item="window" count="4"/>
  </order>
  <medals silver="2:30" gold="1:22"/>

  <hint until="place" machine="press" at="4,5">
    Run the stone past Ivo, and leave room: windows will need a slicer before the press, and a refiner
    after it.
  </hint>
  <hint until="place" machine="combiner" at="8,3">
    Bricks roll past a refiner and a combiner untouched, so both can go in now.
  </hint>

  <solution>
    <miner at="1,4" facing="east"/>
    <press at="4,5" facing="north"/>
    <belt path="2,4 7,4 7,0"/>
    <!-- None of this disturbs the bricks. -->
    <slicer at="17,4" facing="north"/>
    <belt path="18,0 18,3 9,3"/>
    <belt path="8,2 8,1" facing="west"/>
    <refiner at="6,5" facing="north"/>
    <combiner at="8,3" facing="south"/>
    <wait order="2"/>
    <slicer at="3,5" facing="north"/>
  </solution>
</level>
