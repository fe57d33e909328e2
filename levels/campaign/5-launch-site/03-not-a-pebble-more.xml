<?xml version="1.0" encoding="UTF-8"?>
<!-- Fifteen stones for ten bricks and five panes: split the belt two to one. -->
<level format="1" id="not-a-pebble-more" name="Not a Pebble More">
  <briefing>
    Moon-grade stone, fifteen pieces. Ten are for the heat shield and five for the portholes, so half
    and half will not do. If you slip, Mungo can bring more to the side door in his wheelbarrow. Mungo
    is eighty-one.
  </briefing>

  <floor width="19" height="13" theme="launch">
    <map>
      ..........#........
      ..........#........
      ..........#........
      ..........#........
      ..........#........
      ..........#...###..
      ..........#...#....
      ..........#...#....
      ..........#...#....
      ..............#....
      ..............#....
      ..............#....
      ..............#....
    </map>
    <start at="6,8"/>
    <intake at="0,4" item="stone" every="1" count="15"/>
    <intake at="0,8" item="stone" every="45"/>
    <outtake at="2,0" accepts="glass"/>
    <outtake at="5,0" accepts="brick"/>
    <worker at="4,3" facing="south" job="press"/>
    <rack at="4,12" machine="belt" count="30"/>
    <rack at="8,12" machine="slicer" count="1"/>
    <rack at="12,0" machine="press" count="2"/>
    <rack at="17,11" machine="refiner" count="1"/>

    <prop at="0,10" model="boulder"/>
    <prop at="0,11" model="boulder"/>
    <prop at="8,0" model="fuel-tank"/>
    <prop at="9,0" model="fuel-tank"/>
    <prop at="18,0" model="fuel-tank"/>
    <prop at="9,4" model="console" facing="west"/>
    <prop at="9,5" model="console" facing="west"/>
    <prop at="17,0" model="dish"/>
    <prop at="11,4" model="gas-bottles" facing="east"/>
    <prop at="0,0" model="lamp"/>
    <prop at="0,12" model="lamp"/>
    <prop at="15,12" model="crates" facing="east"/>
    <prop at="15,6" model="crates"/>
    <prop at="18,2" model="desk" facing="west"/>
    <prop at="7,10" model="cone"/>
    <prop at="12,10" model="cone"/>
    <prop at="15,2" model="barrel"/>
  </floor>

  <order time="3:35">
    <deliver item="brick" count="10"/>
    <deliver item="glass" count="5"/>
  </order>
  <medals silver="2:20" gold="1:30"/>

  <hint until="place" machine="belt" at="2,4">
    A belt with a branch on each side deals three ways. Join two of the three, and you have two to one.
  </hint>

  <solution>
    <slicer at="1,3" facing="east"/>
    <press at="1,2" facing="east"/>
    <refiner at="1,1" facing="east"/>
    <belt path="2,3 2,0"/>
    <!-- Straight on and to the right both lead to the bricks. -->
    <belt path="2,5 2,6 3,6 3,5"/>
    <belt path="5,3 5,0"/>
    <belt at="5,4" facing="north"/>
    <belt path="0,4 4,4"/>
    <press at="4,3" facing="south"/>
  </solution>
</level>
