<?xml version="1.0" encoding="UTF-8"?>
<!-- Each end needs the other end's racks: ride the walkways round, and never travel empty-handed. -->
<level format="1" id="the-long-hall" name="The Long Hall">
  <briefing>
    Somebody has stored everything for the east shop in the west shop, and the other way about. Between
    them lies the tank farm, with a moving walkway down each side. Ride them clockwise, and never go
    anywhere with empty hands.
  </briefing>

  <floor width="30" height="10" theme="launch">
    <map>
      ..............................
      ........##############........
      ........#............#........
      ........#............#........
      ........#............#........
      ........#............#........
      ........#............#........
      ........#............#........
      ........##############........
      ..............................
    </map>
    <start at="4,2"/>
    <intake at="0,3" item="iron" every="2"/>
    <intake at="0,5" item="coal" every="2"/>
    <intake at="0,7" item="brick" every="2"/>
    <intake at="24,0" item="stone" every="2"/>
    <outtake at="0,6" accepts="hull"/>
    <outtake at="28,0" accepts="glass"/>
    <worker at="25,1" facing="west" job="slicer"/>
    <worker at="26,4" facing="north" job="press"/>
    <worker at="27,1" facing="east" job="refiner"/>
    <rack at="2,0" machine="slicer" count="1"/>
    <rack at="4,0" machine="press" count="1"/>
    <rack at="6,0" machine="refiner" count="1"/>
    <rack at="26,9" machine="combiner" count="2"/>
    <rack at="24,9" machine="belt" count="20"/>

    <prop at="10,3" model="fuel-tank"/>
    <prop at="12,3" model="fuel-tank"/>
    <prop at="14,3" model="fuel-tank"/>
    <prop at="16,3" model="fuel-tank"/>
    <prop at="18,3" model="fuel-tank"/>
    <prop at="11,6" model="fuel-tank"/>
    <prop at="13,6" model="fuel-tank"/>
    <prop at="17,6" model="fuel-tank"/>
    <prop at="19,6" model="fuel-tank"/>
    <prop at="15,6" model="dish"/>
    <prop at="29,9" model="dish" facing="west"/>
    <prop at="20,2" model="gas-bottles"/>
    <prop at="9,7" model="gas-bottles" facing="east"/>
    <prop at="0,9" model="gas-bottles" facing="east"/>
    <prop at="29,5" model="console" facing="west"/>
    <prop at="29,6" model="console" facing="west"/>
    <prop at="0,0" model="lamp"/>
    <prop at="22,4" model="lamp"/>
    <prop at="7,4" model="lamp"/>
    <prop at="23,7" model="cone"/>
    <prop at="6,6" model="cone"/>
    <prop at="1,9" model="barrel"/>
  </floor>

  <machines>
    <fast-belt path="8,0 21,0" fixed="true"/>
    <fast-belt path="21,9 8,9" fixed="true"/>
    <belt path="24,0 24,3 28,3 28,0" fixed="true"/>
  </machines>

  <order time="3:25">
    <deliver item="hull" count="4"/>
    <deliver item="glass" count="12"/>
  </order>
  <medals silver="2:10" gold="1:16"/>

  <hint until="take" at="6,0">
    Belts carry you too. The north walkway runs east, and the south one brings you back.
  </hint>

  <solution>
    <refiner at="27,1" facing="east"/>
    <belt path="0,7 4,7" facing="north"/>
    <belt path="3,6 0,6"/>
    <belt path="0,5 2,5" facing="north"/>
    <belt path="0,3 2,3" facing="south"/>
    <belt path="3,4 4,4 4,5"/>
    <press at="26,4" facing="north"/>
    <combiner at="2,4" facing="west"/>
    <slicer at="25,1" facing="west"/>
    <combiner at="4,6" facing="east"/>
  </solution>
</level>
