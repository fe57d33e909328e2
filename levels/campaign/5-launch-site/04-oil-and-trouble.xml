<?xml version="1.0" encoding="UTF-8"?>
<!-- Engines and fuel drink from one well: switch all of the oil to the order that is due. -->
<level format="1" id="oil-and-trouble" name="Oil and Trouble">
  <briefing>
    One oil well, and two departments who are no longer on speaking terms. Engines wants it for plastic.
    Fuel wants it for fuel. Sharing would be fair, but Engines will not see fuel go out ahead of theirs.
    Be unfair, in turn.
  </briefing>

  <floor width="13" height="20" theme="launch">
    <map>
      ...#.........
      ...#.........
      ...#.........
      ...#.........
      .............
      .............
      .............
      .............
      .............
      .............
      .............
      .............
      .............
      .............
      ####...######
      .......#.....
      .......#.....
      .............
      .............
      .......#.....
    </map>
    <start at="3,9"/>
    <intake at="9,0" item="motor" every="2"/>
    <outtake at="12,3" accepts="engine"/>
    <outtake at="12,7" accepts="fuel"/>
    <deposit at="6,5" item="oil"/>
    <deposit at="10,10" to="8,11" item="coal"/>
    <worker at="7,3" facing="south" job="refiner"/>
    <rack at="5,19" machine="belt" count="24"/>
    <rack at="0,1" machine="miner" count="2"/>
    <rack at="12,17" machine="combiner" count="2"/>
    <rack at="0,18" machine="refiner" count="1"/>

    <prop at="12,0" model="fuel-tank" facing="west"/>
    <prop at="12,1" model="fuel-tank" facing="west"/>
    <prop at="0,12" model="fuel-tank" facing="east"/>
    <prop at="0,13" model="fuel-tank" facing="east"/>
    <prop at="6,0" model="fuel-tank"/>
    <prop at="2,0" model="console" facing="west"/>
    <prop at="2,1" model="console" facing="west"/>
    <prop at="12,19" model="dish" facing="west"/>
    <prop at="12,15" model="gas-bottles" facing="west"/>
    <prop at="0,15" model="gas-bottles"/>
    <prop at="0,5" model="lamp"/>
    <prop at="2,19" model="lamp"/>
    <prop at="10,19" model="desk" facing="north"/>
    <prop at="5,0" model="drums"/>
    <prop at="4,6" model="cone"/>
    <prop at="5,12" model="cone"/>
    <prop at="4,4" model="barrel"/>
    <prop at="5,16" model="barrel"/>
  </floor>

  <order time="3:10" max-rejects="2">
    <deliver item="engine" count="10"/>
  </order>
  <order time="2:00">
    <deliver item="fuel" count="12"/>
  </order>
  <medals silver="3:15" gold="2:05"/>

  <hint until="rotate" at="6,5" order="2">
    Engines has had its turn. Send every drop the other way: {rotate} turns a miner or a belt.
  </hint>

  <solution>
    <miner at="6,5" facing="north"/>
    <belt path="6,4 9,4"/>
    <belt path="10,3 12,3"/>
    <belt path="9,0 9,2"/>
    <refiner at="7,3" facing="south"/>
    <combiner at="9,3" facing="west"/>
    <!-- The fuel line is made ready, and gets no oil yet. -->
    <combiner at="9,7" facing="west"/>
    <miner at="9,10" facing="north"/>
    <belt path="9,9 9,8"/>
    <belt path="10,7 12,7"/>
    <belt path="6,6 9,6"/>
    <wait order="2"/>
    <lift at="6,5"/>
    <miner at="6,5" facing="south"/>
  </solution>
</level>
