<?xml version="1.0" encoding="UTF-8"?>
<!-- The racks hold no robots: take the old factory apart, and build the new one from its pieces. -->
<level format="1" id="gnomes-to-spaceships" name="Gnomes to Spaceships">
  <briefing>
    Before it was a spaceport, this was the county's largest maker of garden gnomes. The budget for new
    robots went on the flag. Everything that a hull needs is standing in the old works next door, still
    hoping for gnomes.
  </briefing>

  <floor width="13" height="23" theme="launch">
    <map>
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
      .............
      #####...#####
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
      .............
    </map>
    <start at="8,8"/>
    <intake at="6,0" item="iron-ore" every="2"/>
    <outtake at="0,4"/>
    <deposit at="6,5" to="7,6" item="coal"/>
    <deposit at="2,8" to="3,9" item="stone"/>
    <deposit at="2,13" item="stone"/>
    <deposit at="9,13" item="coal"/>
    <worker at="7,1" facing="west" job="refiner"/>
    <rack at="12,4" machine="belt" count="22"/>

    <prop at="0,0" model="fuel-tank" facing="east"/>
    <prop at="0,1" model="fuel-tank" facing="east"/>
    <prop at="1,0" model="fuel-tank"/>
    <prop at="0,7" model="console" facing="east"/>
    <prop at="0,8" model="console" facing="east"/>
    <prop at="12,0" model="dish"/>
    <prop at="0,10" model="lamp"/>
    <prop at="12,10" model="lamp"/>
    <prop at="0,12" model="sacks" facing="east"/>
    <prop at="0,13" model="sacks" facing="east"/>
    <prop at="12,22" model="sacks" facing="north"/>
    <prop at="0,22" model="crates" facing="east"/>
    <prop at="0,21" model="crates" facing="east"/>
    <prop at="1,22" model="crates" facing="north"/>
    <prop at="12,16" model="plant"/>
    <prop at="12,17" model="plant"/>
    <prop at="12,18" model="plant"/>
    <prop at="6,22" model="plant"/>
    <prop at="0,16" model="workbench" facing="east"/>
    <prop at="9,0" model="gas-bottles"/>
    <prop at="10,7" model="cone"/>
    <prop at="7,12" model="cone"/>
    <prop at="11,20" model="box"/>
    <prop at="11,14" model="box"/>
    <prop at="0,19" model="barrel"/>
  </floor>

  <machines>
    <miner at="2,13" facing="south"/>
    <belt path="2,14 2,18 4,18"/>
    <press at="3,15" facing="west"/>
    <slicer at="1,17" facing="east"/>
    <miner at="9,13" facing="south"/>
    <belt path="9,14 9,18 6,18"/>
    <refiner at="8,16" facing="east"/>
    <combiner at="5,18" facing="north"/>
    <belt path="5,19 5,20 7,20"/>
    <combiner at="8,20" facing="north"/>
    <storage at="8,21"/>
  </machines>

  <order time="3:05">
    <deliver item="hull" count="8"/>
  </order>
  <medals silver="2:00" gold="1:20"/>

  <hint until="lift" at="2,13">
    Iron and coal make steel, and steel and brick make a hull. Lift what you need with {lift}.
  </hint>

  <solution>
    <belt path="6,0 6,2"/>
    <belt at="6,4" facing="north"/>
    <belt path="5,3 3,3"/>
    <belt path="2,4 0,4"/>
    <lift at="9,13"/>
    <miner at="6,5" facing="north"/>
    <lift at="5,18"/>
    <combiner at="6,3" facing="east"/>
    <lift at="3,15"/>
    <press at="2,6" facing="east"/>
    <belt path="3,7 3,5"/>
    <lift at="2,13"/>
    <miner at="3,8" facing="north"/>
    <lift at="8,20"/>
    <combiner at="3,4" facing="east"/>
    <lift at="8,16"/>
    <refiner at="7,1" facing="west"/>
  </solution>
</level>
