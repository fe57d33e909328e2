<?xml version="1.0" encoding="UTF-8"?>
<!-- The only wire cutter keeps breaking, on an island ringed by forklifts: bank its wire while a loop feeds the assemblers. -->
<level format="1" id="traffic-island" name="Traffic Island">
  <briefing>
    All our wire comes from Old Faithful, who is neither. She stands on an island in the middle of the
    forklift circuit, and stops whenever she feels unwatched. Everything else arrives mixed. Read the last
    order before you start on the first.
  </briefing>

  <floor width="14" height="9" theme="foundry">
    <map>
      ------........
      ..............
      ..............
      ..............
      ..............
      ..............
      ..............
      ------......--
      ------......--
    </map>
    <start at="7,6"/>
    <start at="3,4"/>
    <intake at="2,3" item="copper" every="1.6"/>
    <intake at="12,0" item="iron iron coal coal" every="0.9"/>
    <outtake at="9,0" accepts="motor"/>
    <outtake at="9,8" accepts="steel wire"/>
    <forklift path="1,1 5,1 5,5 1,5 1,1" speed="3" wait="0"/>
    <forklift path="5,5 1,5 1,1 5,1 5,5" speed="3" wait="0"/>
    <rack at="11,7" machine="belt" count="20"/>
    <rack at="6,7" machine="arm" count="7" stack="7"/>
    <rack at="11,8" machine="assembler" count="2" stack="2"/>
    <rack at="4,6" machine="tunnel" count="1"/>
    <rack at="6,0" machine="storage" count="1"/>

    <person id="dot" name="Dot" look="foreman" path="0,2 0,5">
      <line>Look left, look right, look left again. Then run.</line>
    </person>
    <person id="okoro" name="Dr Okoro" look="scientist" at="13,4">
      <line>Every minute that she stands still is forty coils that you will want later.</line>
    </person>
    <person id="pell" name="Mr Pell" look="boss"/>

    <prop at="2,2" model="lamp"/>
    <prop at="2,4" model="toolchest" facing="north"/>
    <prop at="7,0" model="ingots"/>
    <prop at="13,0" model="crucible" facing="west"/>
    <prop at="13,1" model="crucible" facing="west"/>
    <prop at="13,6" model="anvil" facing="west"/>
    <prop at="0,6" model="drums"/>
    <prop at="1,6" model="drums"/>
    <prop at="6,8" model="crates" facing="north"/>
    <prop at="4,2" model="cone"/>
    <prop at="2,6" model="cone"/>
    <prop at="10,0" model="barrel"/>
  </floor>

  <machines>
    <belt path="2,3 3,3" fixed="true"/>
    <slicer at="3,2" facing="south" fixed="true"/>
  </machines>

  <order time="2:00" client="pell">
    <deliver item="steel" count="10"/>
  </order>
  <order time="0:55" client="pell">
    <deliver item="motor" count="12"/>
  </order>
  <order time="0:35" client="pell">
    <deliver item="wire" count="18"/>
    <deliver item="motor" count="4"/>
  </order>
  <medals silver="3:00" gold="2:30"/>

  <events>
    <when time="0:24" every="0:16">
      <break at="3,2"/>
    </when>
    <when time="0:25">
      <say who="dot">There she goes. Mind the traffic.</say>
    </when>
    <when order="2">
      <supply at="12,0" item="gear gear iron iron coal coal" every="0.8"/>
      <say who="okoro">The last motors melted beautifully. More, please.</say>
    </when>
    <when order="2" after="14" every="20">
      <break machine="assembler"/>
    </when>
    <when order="3">
      <say who="pell">And wire. Enough to reach a button, a long way off.</say>
    </when>
  </events>

  <solution>
    <tunnel at="4,3" to="6,3"/>
    <storage at="7,3"/>
    <belt path="12,0 12,5 11,5 11,2" facing="east"/>
    <belt path="9,7 9,8"/>
    <assembler at="9,5" makes="steel"/>
    <assembler at="9,3" makes="motor"/>
    <arm at="10,5" facing="west"/>
    <arm at="9,6" facing="south"/>
    <arm at="10,3" facing="west"/>
    <arm at="8,3" facing="east"/>
    <arm at="9,2" facing="north"/>
    <mend at="3,2"/>
    <belt path="9,1 9,0"/>
    <belt path="7,5 7,7 8,7"/>
    <carry at="9,7" to="9,8" count="3"/>
    <wait order="2"/>
    <lift at="9,6"/>
    <arm at="9,4" facing="north"/>
    <wait order="3"/>
    <arm at="7,4" facing="south"/>
    <mend at="3,2"/>
    <carry at="7,3" to="9,8" count="4"/>
  </solution>
</level>
