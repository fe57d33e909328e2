<?xml version="1.0" encoding="UTF-8"?>
<!-- Three lines, three doors in the opposite order, and only two tunnels to uncross them. -->
<level format="1" id="crossed-wires" name="Crossed Wires">
  <briefing>
    The safety inspector is here, with a clipboard. She would like to see Ada, Bo and Cas go home, and
    not one item at the wrong door. The three lorries have, of course, parked in exactly the wrong
    order.
  </briefing>

  <floor width="13" height="18" theme="foundry">
    <map>
      ..........#..
      ..........#..
      ..........#..
      ..........#..
      .............
      .............
      .............
      .............
      .............
      .............
      .............
      .............
      #####........
      ....#........
      ....#........
      .............
      .............
      ....#........
    </map>
    <start at="9,8"/>
    <intake at="3,0" item="iron-ore" every="1.5"/>
    <intake at="5,0" item="iron" every="1.5"/>
    <intake at="7,0" item="copper" every="1.5"/>
    <outtake at="0,5" accepts="wire"/>
    <outtake at="0,7" accepts="plate"/>
    <outtake at="0,9" accepts="iron"/>
    <worker at="2,2" facing="east" job="refiner"/>
    <worker at="4,2" facing="east" job="press"/>
    <worker at="6,2" facing="east" job="slicer"/>
    <rack at="12,7" machine="belt" count="26"/>
    <rack at="12,10" machine="tunnel" count="2" stack="2"/>
    <rack at="12,13" machine="refiner" count="1"/>
    <rack at="12,16" machine="press" count="1"/>
    <rack at="12,1" machine="slicer" count="1"/>

    <prop at="0,0" model="crucible" facing="east"/>
    <prop at="0,1" model="crucible" facing="east"/>
    <prop at="0,3" model="anvil" facing="east"/>
    <prop at="0,11" model="ingots" facing="east"/>
    <prop at="1,11" model="ingots" facing="north"/>
    <prop at="0,15" model="desk" facing="east"/>
    <prop at="0,13" model="plant"/>
    <prop at="0,17" model="plant"/>
    <prop at="2,17" model="cooler" facing="north"/>
    <prop at="7,17" model="lockers" facing="north"/>
    <prop at="8,17" model="lockers" facing="north"/>
    <prop at="9,0" model="lamp"/>
    <prop at="7,12" model="cone"/>
    <prop at="8,13" model="cone"/>
    <prop at="11,0" model="box"/>
  </floor>

  <machines>
    <belt path="3,0 3,3" fixed="true"/>
    <belt path="5,0 5,3" fixed="true"/>
    <belt path="7,0 7,3" fixed="true"/>
  </machines>

  <order time="2:30" max-rejects="0">
    <deliver item="iron" count="10"/>
    <deliver item="plate" count="10"/>
    <deliver item="wire" count="10"/>
  </order>
  <medals silver="1:35" gold="1:05"/>

  <hint until="place" machine="tunnel">
    Three crossings, and two tunnels. One tunnel can pass under as many as four tiles.
  </hint>

  <solution>
    <tunnel at="3,4" to="3,8"/>
    <tunnel at="5,4" to="5,6"/>
    <belt path="7,4 7,5 0,5"/>
    <belt path="5,7 0,7"/>
    <belt path="3,9 0,9"/>
    <refiner at="2,2" facing="east"/>
    <press at="4,2" facing="east"/>
    <slicer at="6,2" facing="east"/>
  </solution>
</level>
