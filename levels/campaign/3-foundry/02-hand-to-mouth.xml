<?xml version="1.0" encoding="UTF-8"?>
<!-- The assembler touches no belt: arms feed it, and an arm empties it. -->
<level format="1" id="hand-to-mouth" name="Hand to Mouth">
  <briefing>
    The new assembler can make nearly anything, but it will not pick up after itself. It wants iron
    handed to it, coal handed to it, and the steel taken away. Kofi, at the furnace, says that he has a
    teenager like that.
  </briefing>

  <floor width="16" height="12" theme="foundry">
    <map>
      ............#...
      ............#...
      ............#...
      ............#...
      ............#...
      ................
      ................
      ................
      #####...........
      ................
      ................
      ................
    </map>
    <start at="7,8"/>
    <intake at="0,4" item="iron-ore" every="1.5"/>
    <outtake at="5,0"/>
    <deposit at="9,3" to="10,5" item="coal"/>
    <worker at="1,3" facing="south" job="refiner"/>
    <rack at="7,11" machine="belt" count="16"/>
    <rack at="10,11" machine="arm" count="4" stack="4"/>
    <rack at="13,11" machine="assembler" count="1"/>
    <rack at="15,8" machine="miner" count="1"/>
    <rack at="1,11" machine="refiner" count="1"/>

    <prop at="0,0" model="crucible"/>
    <prop at="1,0" model="crucible"/>
    <prop at="0,6" model="anvil" facing="east"/>
    <prop at="7,0" model="ingots"/>
    <prop at="8,0" model="ingots"/>
    <prop at="11,0" model="mine-cart"/>
    <prop at="13,0" model="drums"/>
    <prop at="14,0" model="drums"/>
    <prop at="15,0" model="vending"/>
    <prop at="15,3" model="workbench" facing="west"/>
    <prop at="0,9" model="toolchest"/>
    <prop at="3,0" model="lamp"/>
    <prop at="15,11" model="lamp"/>
    <prop at="13,6" model="cone"/>
    <prop at="4,10" model="cone"/>
    <prop at="11,1" model="barrel"/>
  </floor>

  <order time="1:55">
    <deliver item="steel" count="6"/>
  </order>
  <medals silver="1:15" gold="0:49"/>

  <hint until="place" machine="assembler" at="5,4">
    Put the assembler down with room round it for three arms.
  </hint>
  <hint until="configure" machine="assembler">
    Choose what it makes with {configure}: steel, from iron and coal.
  </hint>
  <hint until="place" machine="arm" at="4,4">
    One arm for the iron, one for the coal, and one facing away to take the steel out.
  </hint>

  <solution>
    <miner at="9,4" facing="west"/>
    <belt path="8,4 7,4"/>
    <belt path="5,2 5,0"/>
    <belt path="0,4 3,4"/>
    <assembler at="5,4" makes="steel"/>
    <arm at="6,4" facing="west"/>
    <arm at="5,3" facing="north"/>
    <arm at="4,4" facing="east"/>
    <refiner at="1,3" facing="south"/>
  </solution>
</level>
