<?xml version="1.0" encoding="UTF-8"?>
<!-- Engines and fuel drink from one well: switch all of the oil to the order that is due. -->
<level format="1" id="oil-and-trouble" name="Oil and Trouble">
  <briefing>
    One oil well, and two departments who are no longer on speaking terms. Engines wants it for plastic.
    Fuel wants it for fuel. Sharing would be fair, and would make both of them late. Be unfair, in turn.
  </briefing>

  <floor width="20" height="13" theme="launch">
    <map>
      ..............#.....
      ..............#.....
      ..............#.....
      ..............#.....
      ..............#.....
      ..............###..#
      ....................
      ....................
      ....................
      ####..........#.....
      ..............#.....
      ..............#.....
      ..............#.....
    </map>
    <start at="9,9"/>
    <intake at="0,3" item="motor" every="2"/>
    <outtake at="3,0" accepts="engine"/>
    <outtake at="7,0" accepts="fuel"/>
    <deposit at="5,6" item="oil"/>
    <deposit at="10,2" to="11,4" item="coal"/>
    <worker at="3,5" facing="east" job="refiner"/>
    <rack at="19,7" machine="belt" count="24"/>
    <rack at="1,12" machine="miner" count="2"/>
    <rack at="17,0" machine="combiner" count="2"/>
    <rack at="18,12" machine="refiner" count="1"/>

    <prop at="0,0" model="fuel-tank"/>
    <prop at="1,0" model="fuel-tank"/>
    <prop at="12,0" model="fuel-tank"/>
    <prop at="13,0" model="fuel-tank"/>
    <prop at="0,6" model="fuel-tank" facing="east"/>
    <prop at="0,10" model="console"/>
    <prop at="1,10" model="console"/>
    <prop at="19,0" model="dish"/>
    <prop at="15,0" model="gas-bottles"/>
    <prop at="15,12" model="gas-bottles" facing="east"/>
    <prop at="5,0" model="lamp"/>
    <prop at="19,10" model="lamp"/>
    <prop at="19,2" model="desk" facing="west"/>
    <prop at="0,7" model="drums" facing="east"/>
    <prop at="6,8" model="cone"/>
    <prop at="12,7" model="cone"/>
    <prop at="4,8" model="barrel"/>
    <prop at="16,7" model="barrel"/>
  </floor>

  <order time="3:15">
    <deliver item="engine" count="10"/>
  </order>
  <order time="2:10">
    <deliver item="fuel" count="14"/>
  </order>
  <medals silver="3:25" gold="1:52"/>

  <hint until="rotate" at="5,6" order="2">
    Engines has had its turn. Send every drop the other way: {rotate} turns a miner or a belt.
  </hint>

  <solution>
    <miner at="5,6" facing="west"/>
    <belt path="4,6 4,3"/>
    <belt path="3,2 3,0"/>
    <belt path="0,3 2,3"/>
    <refiner at="3,5" facing="east"/>
    <combiner at="3,3" facing="south"/>
    <!-- The fuel line is made ready, and gets no oil yet. -->
    <combiner at="7,3" facing="south"/>
    <miner at="10,3" facing="west"/>
    <belt path="9,3 8,3"/>
    <belt path="7,2 7,0"/>
    <belt path="6,6 6,3"/>
    <wait order="2"/>
    <lift at="5,6"/>
    <miner at="5,6" facing="east"/>
  </solution>
</level>
