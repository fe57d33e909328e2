<?xml version="1.0" encoding="UTF-8"?>
<!-- The factory is complete but slow, and its true bottleneck is not the one that shows. -->
<level format="1" id="launch-window" name="Launch Window">
  <briefing>
    Two rockets before the moon moves. The factory is finished, and every part of it works, and at this
    rate we will be ready by Christmas. Everybody blames Sam and Yuki. Watch the silo for a moment, and
    see what it is really waiting for.
  </briefing>

  <floor width="25" height="17" theme="launch">
    <map>
      ...................#.....
      ...................#.....
      ...................#.....
      ...................#.....
      ...................#.....
      ...................#.....
      ...................#.....
      ...................#.....
      ...................#.....
      ...................###...
      .........................
      .........................
      .........................
      ...............#.........
      ...............#.........
      ...............#.........
      ...............#.........
    </map>
    <start at="14,9"/>
    <intake at="0,4" item="steel" every="2"/>
    <intake at="0,8" item="stone" every="2"/>
    <intake at="7,0" item="chip" every="3"/>
    <intake at="12,0" item="sand" every="2"/>
    <intake at="15,0" item="engine" every="5"/>
    <intake at="0,12" item="oil" every="14"/>
    <deposit at="12,12" to="13,13" item="coal"/>
    <deposit at="5,14" to="6,15" item="oil"/>
    <worker at="1,9" facing="north" job="press"/>
    <worker at="13,1" facing="west" job="refiner"/>
    <rack at="18,16" machine="miner" count="1"/>
    <rack at="22,16" machine="press" count="1"/>
    <rack at="22,2" machine="refiner" count="1"/>
    <rack at="10,16" machine="belt" count="10"/>
    <rack at="24,12" machine="combiner" count="1"/>
    <rack at="24,5" machine="fast-belt" count="8"/>

    <prop at="0,0" model="fuel-tank"/>
    <prop at="1,0" model="fuel-tank"/>
    <prop at="0,1" model="fuel-tank" facing="east"/>
    <prop at="17,0" model="fuel-tank"/>
    <prop at="18,0" model="fuel-tank"/>
    <prop at="0,15" model="fuel-tank" facing="east"/>
    <prop at="3,0" model="console"/>
    <prop at="4,0" model="console"/>
    <prop at="18,4" model="console" facing="west"/>
    <prop at="18,5" model="console" facing="west"/>
    <prop at="24,0" model="dish"/>
    <prop at="0,16" model="dish" facing="east"/>
    <prop at="20,0" model="gas-bottles"/>
    <prop at="16,13" model="gas-bottles" facing="east"/>
    <prop at="10,0" model="lamp"/>
    <prop at="0,6" model="lamp"/>
    <prop at="24,16" model="crates" facing="west"/>
    <prop at="20,8" model="crates" facing="east"/>
    <prop at="13,8" model="cone"/>
    <prop at="6,9" model="cone"/>
    <prop at="12,4" model="cone"/>
    <prop at="3,15" model="barrel"/>
    <prop at="7,15" model="barrel"/>
  </floor>

  <machines>
    <silo at="9,7" makes="rocket" fixed="true"/>
    <!-- Hulls. -->
    <belt path="0,4 3,4 3,5" fixed="true"/>
    <belt path="0,8 3,8 3,7" fixed="true"/>
    <combiner at="3,6" facing="west" fixed="true"/>
    <belt path="4,6 6,6" fixed="true"/>
    <arm at="7,6" facing="east" fixed="true"/>
    <!-- Guidance. -->
    <belt path="7,0 7,2 8,2" fixed="true"/>
    <belt path="12,0 12,2 10,2" fixed="true"/>
    <combiner at="9,2" facing="north" fixed="true"/>
    <belt path="9,3 9,4" fixed="true"/>
    <arm at="9,5" facing="south" fixed="true"/>
    <!-- Engines. -->
    <belt path="15,0 15,6 12,6" fixed="true"/>
    <arm at="11,6" facing="west" fixed="true"/>
    <!-- Fuel. -->
    <belt path="0,12 8,12" fixed="true"/>
    <miner at="12,12" facing="west" fixed="true"/>
    <belt path="11,12 10,12" fixed="true"/>
    <combiner at="9,12" facing="south" fixed="true"/>
    <belt path="9,11 9,10" fixed="true"/>
    <arm at="9,9" facing="north" fixed="true"/>
  </machines>

  <order time="2:30">
    <deliver item="rocket" count="2"/>
  </order>
  <medals silver="1:35" gold="1:04"/>

  <solution>
    <miner at="6,14" facing="north"/>
    <belt at="6,13" facing="north"/>
    <press at="1,9" facing="north"/>
    <refiner at="13,1" facing="west"/>
  </solution>
</level>
