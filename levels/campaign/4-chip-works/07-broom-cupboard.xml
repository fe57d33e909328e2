<?xml version="1.0" encoding="UTF-8"?>
<!-- No room and no belts: pass everything from hand to hand, with storages between the arms. -->
<level format="1" id="broom-cupboard" name="Broom Cupboard">
  <briefing>
    The main hall is being painted, so today's chip factory is the broom cupboard. There is no room for
    a belt. There is hardly room for Pia and Raj. Arms can hand things along, if they have somewhere to
    put them down.
  </briefing>

  <floor width="9" height="9" theme="cleanroom">
    <map>
      .........
      .........
      .........
      .........
      .........
      .........
      ..#####..
      .........
      .........
    </map>
    <start at="5,5"/>
    <intake at="0,2" item="wafer" every="2"/>
    <intake at="2,0" item="copper" every="2"/>
    <intake at="0,4" item="oil" every="2"/>
    <outtake at="6,0"/>
    <worker at="3,0" facing="west" job="slicer"/>
    <worker at="0,5" facing="north" job="refiner"/>
    <rack at="4,8" machine="arm" count="8"/>
    <rack at="5,8" machine="storage" count="4"/>
    <rack at="3,8" machine="assembler" count="1"/>
    <rack at="2,8" machine="slicer" count="1"/>
    <rack at="6,8" machine="refiner" count="1"/>

    <prop at="0,0" model="lockers"/>
    <prop at="8,0" model="gas-bottles"/>
    <prop at="0,8" model="toolchest" facing="east"/>
    <prop at="8,1" model="server" facing="west"/>
    <prop at="8,8" model="drums" facing="west"/>
    <prop at="4,0" model="box"/>
    <prop at="8,4" model="cone"/>
  </floor>

  <machines>
    <belt at="0,2" facing="east" fixed="true"/>
    <belt at="2,0" facing="south" fixed="true"/>
    <belt at="0,4" facing="east" fixed="true"/>
  </machines>

  <order time="2:30">
    <deliver item="chip" count="7"/>
  </order>
  <medals silver="1:40" gold="1:02"/>

  <hint until="place" machine="storage" at="2,4">
    An arm cannot hand to an arm. Put a storage between the two.
  </hint>
  <hint until="configure" machine="arm">
    An arm fills a storage with anything, raw oil included. Give that one a filter.
  </hint>

  <solution>
    <slicer at="3,0" facing="west"/>
    <assembler at="2,2" makes="chip"/>
    <arm at="1,2" facing="east"/>
    <arm at="2,1" facing="south"/>
    <arm at="2,3" facing="north"/>
    <arm at="1,4" facing="east" filter="plastic"/>
    <storage at="2,4"/>
    <arm at="3,2" facing="east"/>
    <storage at="4,2"/>
    <arm at="5,2" facing="east"/>
    <storage at="6,2"/>
    <arm at="6,1" facing="north"/>
    <refiner at="0,5" facing="north"/>
  </solution>
</level>
