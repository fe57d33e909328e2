<?xml version="1.0" encoding="UTF-8"?>
<!-- The assembler touches no belt: arms feed it, and an arm empties it. -->
<level format="1" id="hand-to-mouth" name="Hand to Mouth">
  <briefing>
    The new assembler can make nearly anything, but it will not pick up after itself. It wants iron
    handed to it, coal handed to it, and the steel taken away. Kofi, at the furnace, says that he has a
    teenager like that.
  </briefing>

  <floor width="12" height="16" theme="foundry">
    <map>
      ........#...
      ........#...
      ........#...
      ........#...
      ........#...
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      #####.......
      ............
      ............
      ............
    </map>
    <start at="8,7"/>
    <intake at="4,0" item="iron-ore" every="1.5"/>
    <outtake at="0,5"/>
    <deposit at="3,9" to="5,10" item="coal"/>
    <worker at="3,1" facing="east" job="refiner"/>
    <rack at="11,7" machine="belt" count="16"/>
    <rack at="11,10" machine="arm" count="4" stack="4"/>
    <rack at="11,13" machine="assembler" count="1"/>
    <rack at="8,15" machine="miner" count="1"/>
    <rack at="11,1" machine="refiner" count="1"/>

    <prop at="0,0" model="crucible" facing="east"/>
    <prop at="0,1" model="crucible" facing="east"/>
    <prop at="6,0" model="anvil"/>
    <prop at="0,7" model="ingots" facing="east"/>
    <prop at="0,8" model="ingots" facing="east"/>
    <prop at="0,11" model="mine-cart" facing="east"/>
    <prop at="0,13" model="drums" facing="east"/>
    <prop at="0,14" model="drums" facing="east"/>
    <prop at="0,15" model="vending" facing="east"/>
    <prop at="3,15" model="workbench" facing="north"/>
    <prop at="9,0" model="toolchest" facing="east"/>
    <prop at="0,3" model="lamp"/>
    <prop at="11,15" model="lamp"/>
    <prop at="6,13" model="cone"/>
    <prop at="10,4" model="cone"/>
    <prop at="1,11" model="barrel"/>
  </floor>

  <order time="1:55">
    <deliver item="steel" count="6"/>
  </order>
  <medals silver="1:15" gold="0:49"/>

  <hint until="place" machine="assembler" at="4,5">
    Put the assembler down with room round it for three arms.
  </hint>
  <hint until="configure" machine="assembler">
    Choose what it makes with {configure}: steel, from iron and coal.
  </hint>
  <hint until="place" machine="arm" at="4,4">
    One arm for the iron, one for the coal, and one facing away to take the steel out.
  </hint>

  <solution>
    <miner at="4,9" facing="north"/>
    <belt path="4,8 4,7"/>
    <belt path="2,5 0,5"/>
    <belt path="4,0 4,3"/>
    <assembler at="4,5" makes="steel"/>
    <arm at="4,6" facing="north"/>
    <arm at="3,5" facing="west"/>
    <arm at="4,4" facing="south"/>
    <refiner at="3,1" facing="east"/>
  </solution>
</level>
