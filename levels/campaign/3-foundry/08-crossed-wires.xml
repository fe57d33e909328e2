<?xml version="1.0" encoding="UTF-8"?>
<!-- Three lines, three doors in the opposite order, and only two tunnels to uncross them. -->
<level format="1" id="crossed-wires" name="Crossed Wires">
  <briefing>
    The safety inspector is here, with a clipboard. She would like to see Ada, Bo and Cas go home, and
    not one item at the wrong door. The three lorries have, of course, parked in exactly the wrong
    order.
  </briefing>

  <floor width="18" height="13" theme="foundry">
    <map>
      ............#.....
      ............#.....
      ............#.....
      ............#.....
      ............###..#
      ..................
      ..................
      ..................
      ..................
      ..................
      ####..............
      ..................
      ..................
    </map>
    <start at="8,9"/>
    <intake at="0,3" item="iron-ore" every="1.5"/>
    <intake at="0,5" item="iron" every="1.5"/>
    <intake at="0,7" item="copper" every="1.5"/>
    <outtake at="5,0" accepts="wire"/>
    <outtake at="7,0" accepts="plate"/>
    <outtake at="9,0" accepts="iron"/>
    <worker at="2,2" facing="south" job="refiner"/>
    <worker at="2,4" facing="south" job="press"/>
    <worker at="2,6" facing="south" job="slicer"/>
    <rack at="7,12" machine="belt" count="26"/>
    <rack at="10,12" machine="tunnel" count="2" stack="2"/>
    <rack at="13,12" machine="refiner" count="1"/>
    <rack at="16,12" machine="press" count="1"/>
    <rack at="1,12" machine="slicer" count="1"/>

    <prop at="0,0" model="crucible"/>
    <prop at="1,0" model="crucible"/>
    <prop at="3,0" model="anvil"/>
    <prop at="11,0" model="ingots"/>
    <prop at="11,1" model="ingots" facing="west"/>
    <prop at="15,0" model="desk"/>
    <prop at="13,0" model="plant"/>
    <prop at="17,0" model="plant"/>
    <prop at="17,2" model="cooler" facing="west"/>
    <prop at="17,7" model="lockers" facing="west"/>
    <prop at="17,8" model="lockers" facing="west"/>
    <prop at="0,9" model="lamp"/>
    <prop at="17,12" model="lamp"/>
    <prop at="12,7" model="cone"/>
    <prop at="13,8" model="cone"/>
    <prop at="0,11" model="box"/>
  </floor>

  <machines>
    <belt path="0,3 3,3" fixed="true"/>
    <belt path="0,5 3,5" fixed="true"/>
    <belt path="0,7 3,7" fixed="true"/>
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
    <tunnel at="4,3" to="8,3"/>
    <tunnel at="4,5" to="6,5"/>
    <belt path="4,7 5,7 5,0"/>
    <belt path="7,5 7,0"/>
    <belt path="9,3 9,0"/>
    <refiner at="2,2" facing="south"/>
    <press at="2,4" facing="south"/>
    <slicer at="2,6" facing="south"/>
  </solution>
</level>
