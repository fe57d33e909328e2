<?xml version="1.0" encoding="UTF-8"?>
<!-- The second order is too big for its slow supply, so stockpile during the first. -->
<level format="1" id="rainy-day" name="Rainy Day">
  <briefing>
    Gears first, and then a heap of wire all at once. The trouble is that the copper comes on a bicycle,
    one ingot at a time. Start saving now, and you will look like a genius later.
  </briefing>

  <floor width="18" height="12" theme="foundry">
    <map>
      .......#..........
      .......#..........
      .......#..........
      .......#..........
      .......#..........
      .......#..........
      ..................
      ..................
      .............###..
      .............#....
      .............#....
      .............#....
    </map>
    <start at="14,6"/>
    <intake at="0,3" item="iron-ore" every="1.5"/>
    <intake at="13,0" item="copper" every="4"/>
    <outtake at="4,0" accepts="gear"/>
    <outtake at="10,0" accepts="wire"/>
    <worker at="1,2" facing="south" job="refiner"/>
    <rack at="10,7" machine="belt" count="15"/>
    <rack at="17,6" machine="slicer" count="2"/>
    <rack at="15,11" machine="press" count="1"/>
    <rack at="17,10" machine="refiner" count="1"/>
    <rack at="17,3" machine="storage" count="1"/>
    <rack at="8,4" machine="arm" count="2"/>

    <prop at="0,0" model="crucible"/>
    <prop at="1,0" model="crucible"/>
    <prop at="0,6" model="anvil" facing="east"/>
    <prop at="6,0" model="ingots"/>
    <prop at="15,0" model="ingots"/>
    <prop at="16,0" model="ingots"/>
    <prop at="17,0" model="drums"/>
    <prop at="17,1" model="drums" facing="west"/>
    <prop at="8,0" model="lamp"/>
    <prop at="0,9" model="lamp"/>
    <prop at="5,11" model="workbench" facing="north"/>
    <prop at="2,11" model="lockers" facing="north"/>
    <prop at="3,11" model="lockers" facing="north"/>
    <prop at="3,8" model="cone"/>
    <prop at="11,10" model="cone"/>
    <prop at="14,9" model="box"/>
    <prop at="0,7" model="barrel"/>
  </floor>

  <order time="2:35">
    <deliver item="gear" count="7"/>
  </order>
  <order time="1:05">
    <deliver item="wire" count="12"/>
  </order>
  <medals silver="2:20" gold="1:20"/>

  <hint until="place" machine="storage" at="10,2">
    Wire is no use at the door yet. Make it anyway, and run it into a storage.
  </hint>
  <hint until="place" machine="arm" at="10,1" order="2">
    Now open the bank: an arm takes from a storage, and can drop straight on the door.
  </hint>

  <solution>
    <slicer at="12,3" facing="north"/>
    <belt path="13,0 13,2 11,2"/>
    <storage at="10,2"/>
    <press at="3,4" facing="north"/>
    <slicer at="5,2" facing="west"/>
    <belt path="0,3 4,3 4,0"/>
    <refiner at="1,2" facing="south"/>
    <wait order="2"/>
    <arm at="10,1" facing="north"/>
  </solution>
</level>
