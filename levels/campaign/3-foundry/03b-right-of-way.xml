<?xml version="1.0" encoding="UTF-8"?>
<!-- A switch shares the iron between gears and steel, on the far side of a forklift lane from the machines that break. -->
<level format="1" id="right-of-way" name="Right of Way">
  <briefing>
    Dr Okoro has come to test Mr Pell's motors, and our patience. One line of iron has to make both the
    gears and the steel, so somebody must mind the switch. Nothing can be built in the forklift's lane,
    and Big Lev has never been known to brake.
  </briefing>

  <floor width="14" height="9" theme="foundry">
    <map>
      ---...........
      ---...........
      ..............
      ..............
      ..............
      ..............
      ............--
      ----........--
      ----........--
    </map>
    <start at="7,6"/>
    <start at="1,5"/>
    <intake at="0,3" item="iron" every="1.5"/>
    <intake at="13,1" item="wire wire copper" every="0.8"/>
    <outtake at="13,3"/>
    <forklift path="5,0 5,8" speed="2.5" wait="1"/>
    <deposit at="10,7" to="11,8" item="coal"/>
    <worker at="7,2" facing="south" job="slicer" name="Noor"/>
    <rack at="0,6" machine="belt" count="13"/>
    <rack at="3,6" machine="tunnel" count="2" stack="2"/>
    <rack at="8,8" machine="arm" count="6" stack="6"/>
    <rack at="7,8" machine="assembler" count="2" stack="2"/>
    <rack at="9,8" machine="miner" count="1"/>
    <rack at="3,0" machine="press" count="1"/>
    <rack at="6,0" machine="slicer" count="1"/>

    <person id="dot" name="Dot" look="foreman" at="1,2">
      <line>Lev has right of way. Lev has all the ways.</line>
    </person>
    <person id="okoro" name="Dr Okoro" look="scientist" at="12,2">
      <line>I test things until they break. It saves time.</line>
    </person>
    <person id="pell" name="Mr Pell" look="boss"/>

    <prop at="0,2" model="crucible" facing="east"/>
    <prop at="4,0" model="drums"/>
    <prop at="9,0" model="ingots"/>
    <prop at="10,0" model="ingots"/>
    <prop at="12,0" model="crucible"/>
    <prop at="13,0" model="lamp"/>
    <prop at="4,8" model="anvil" facing="east"/>
    <prop at="13,5" model="crates" facing="west"/>
    <prop at="1,6" model="toolchest" facing="north"/>
    <prop at="6,7" model="cone"/>
    <prop at="4,7" model="cone"/>
  </floor>

  <machines>
    <belt path="0,3 1,3" fixed="true"/>
    <switch at="2,3" facing="east" fixed="true"/>
    <belt path="13,1 9,1" fixed="true"/>
    <storage at="8,1" fixed="true"/>
  </machines>

  <order time="1:45" client="pell">
    <deliver item="steel" count="8"/>
  </order>
  <order time="1:15" client="pell">
    <deliver item="motor" count="20"/>
  </order>
  <medals silver="2:35" gold="2:10"/>

  <events>
    <when order="2">
      <say who="pell">Motors! Strong ones. They will be pumping something rather lively.</say>
    </when>
    <when delivered="steel" count="4">
      <break machine="assembler"/>
      <say who="okoro">Fascinating, it broke. Go up to it and mend it, would you?</say>
    </when>
    <when order="2" after="16" every="26">
      <break machine="press"/>
    </when>
    <when order="2" after="30" every="26">
      <break machine="assembler"/>
    </when>
  </events>

  <hint until="deliver" at="2,3">Flip this switch with {place}, and the iron goes the other way.</hint>
  <hint until="deliver" order="2">
    A broken machine holds up its line. Stand beside it, and mend it with {place}.
  </hint>

  <solution>
    <tunnel at="4,5" to="6,5"/>
    <tunnel at="4,3" to="6,3"/>
    <belt path="2,4 2,5 3,5"/>
    <flip at="2,3" way="right"/>
    <belt at="3,3" facing="east"/>
    <belt path="7,3 8,3"/>
    <belt path="7,5 8,5"/>
    <belt path="12,5 12,3 13,3"/>
    <miner at="10,7" facing="north"/>
    <assembler at="10,5" makes="steel"/>
    <assembler at="10,3" makes="motor"/>
    <arm at="10,6" facing="north"/>
    <arm at="9,5" facing="east"/>
    <arm at="11,5" facing="east"/>
    <arm at="11,3" facing="east"/>
    <arm at="10,2" facing="south"/>
    <arm at="9,3" facing="east"/>
    <slicer at="7,2" facing="south"/>
    <press at="3,2" facing="south"/>
    <wait time="0:24"/>
    <flip at="2,3" way="ahead"/>
    <wait order="2"/>
    <lift at="11,5"/>
    <arm at="10,4" facing="north"/>
    <wait time="0:40"/>
    <flip at="2,3" way="right"/>
    <wait time="0:52"/>
    <flip at="2,3" way="ahead"/>
    <wait time="1:02"/>
    <flip at="2,3" way="right"/>
    <wait time="1:12"/>
    <flip at="2,3" way="ahead"/>
    <wait time="2:02"/>
    <flip at="2,3" way="right"/>
  </solution>
</level>
