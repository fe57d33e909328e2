<?xml version="1.0" encoding="UTF-8"?>
<!-- The racks hold no robots: take the old factory apart, and build the new one from its pieces. -->
<level format="1" id="gnomes-to-spaceships" name="Gnomes to Spaceships">
  <briefing>
    Before it was a spaceport, this was the county's largest maker of garden gnomes. The budget for new
    robots went on the flag. Everything that a hull needs is standing in the old works next door, still
    hoping for gnomes.
  </briefing>

  <floor width="23" height="13" theme="launch">
    <map>
      ...........#...........
      ...........#...........
      ...........#...........
      ...........#...........
      ...........#...........
      .......................
      .......................
      .......................
      ...........#...........
      ...........#...........
      ...........#...........
      ...........#...........
      ...........#...........
    </map>
    <start at="8,8"/>
    <intake at="0,6" item="iron-ore" every="2"/>
    <outtake at="4,0"/>
    <deposit at="5,6" to="6,7" item="coal"/>
    <deposit at="8,2" to="9,3" item="stone"/>
    <deposit at="13,2" item="stone"/>
    <deposit at="13,9" item="coal"/>
    <worker at="1,7" facing="north" job="refiner"/>
    <rack at="4,12" machine="belt" count="22"/>

    <prop at="0,0" model="fuel-tank"/>
    <prop at="1,0" model="fuel-tank"/>
    <prop at="0,1" model="fuel-tank" facing="east"/>
    <prop at="7,0" model="console"/>
    <prop at="8,0" model="console"/>
    <prop at="0,12" model="dish" facing="east"/>
    <prop at="10,0" model="lamp"/>
    <prop at="10,12" model="lamp"/>
    <prop at="12,0" model="sacks"/>
    <prop at="13,0" model="sacks"/>
    <prop at="22,12" model="sacks" facing="west"/>
    <prop at="22,0" model="crates"/>
    <prop at="21,0" model="crates"/>
    <prop at="22,1" model="crates" facing="west"/>
    <prop at="16,12" model="plant"/>
    <prop at="17,12" model="plant"/>
    <prop at="18,12" model="plant"/>
    <prop at="22,6" model="plant"/>
    <prop at="16,0" model="workbench"/>
    <prop at="0,9" model="gas-bottles" facing="east"/>
    <prop at="7,10" model="cone"/>
    <prop at="12,7" model="cone"/>
    <prop at="20,11" model="box"/>
    <prop at="14,11" model="box"/>
    <prop at="19,0" model="barrel"/>
  </floor>

  <machines>
    <miner at="13,2" facing="east"/>
    <belt path="14,2 18,2 18,4"/>
    <press at="15,3" facing="north"/>
    <slicer at="17,1" facing="south"/>
    <miner at="13,9" facing="east"/>
    <belt path="14,9 18,9 18,6"/>
    <refiner at="16,8" facing="south"/>
    <combiner at="18,5" facing="west"/>
    <belt path="19,5 20,5 20,7"/>
    <combiner at="20,8" facing="west"/>
    <storage at="21,8"/>
  </machines>

  <order time="3:05">
    <deliver item="hull" count="8"/>
  </order>
  <medals silver="2:00" gold="1:20"/>

  <hint until="lift" at="13,2">
    Iron and coal make steel, and steel and brick make a hull. Lift what you need with {lift}.
  </hint>

  <solution>
    <belt path="0,6 2,6"/>
    <belt at="4,6" facing="west"/>
    <belt path="3,5 3,3"/>
    <belt path="4,2 4,0"/>
    <lift at="13,9"/>
    <miner at="5,6" facing="west"/>
    <lift at="18,5"/>
    <combiner at="3,6" facing="south"/>
    <lift at="15,3"/>
    <press at="6,2" facing="south"/>
    <belt path="7,3 5,3"/>
    <lift at="13,2"/>
    <miner at="8,3" facing="west"/>
    <lift at="20,8"/>
    <combiner at="4,3" facing="south"/>
    <lift at="16,8"/>
    <refiner at="1,7" facing="north"/>
  </solution>
</level>
