<?xml version="1.0" encoding="UTF-8"?>
<!-- Build a chip works round the courtyard, then move it through the airlocks, power station and all. -->
<level format="1" id="spring-cleaning" name="Spring Cleaning">
  <briefing>
    Mr Pell wants more chips than there are things to put them in. It is also the day of the big clean,
    and the cleaners start in the west wing, whether or not it has a factory in it. Do not get attached to
    anything.
  </briefing>

  <floor width="17" height="12" theme="cleanroom" power="true">
    <map>
      .................
      ........#........
      ........#........
      .................
      .......---.......
      .......---.......
      .......---.......
      .......---.......
      .................
      ........#........
      ........#........
      .................
    </map>
    <start at="5,8"/>
    <intake at="0,1" item="oil" every="2.5"/>
    <intake at="0,3" item="copper-ore" every="2.5"/>
    <intake at="0,9" item="coal" every="4"/>
    <intake at="16,10" item="stone" every="2.5"/>
    <intake at="16,3" item="oil" every="3" open="false"/>
    <intake at="10,11" item="copper" every="3" open="false"/>
    <outtake at="6,5" accepts="plastic wire glass"/>
    <outtake at="6,6" accepts="window"/>
    <outtake at="10,5" accepts="wafer"/>
    <outtake at="16,1" accepts="chip"/>
    <deposit at="15,7" to="16,8" item="coal"/>
    <gate at="8,3"/>
    <gate at="8,8"/>
    <counter at="8,0"/>
    <counter at="8,11"/>
    <worker at="2,0" facing="south" job="refiner" name="Yusuf"/>
    <rack at="6,7" machine="belt" count="66"/>
    <rack at="2,11" machine="generator" count="2"/>
    <rack at="3,11" machine="arm" count="4" stack="2"/>
    <rack at="4,11" machine="pylon" count="7" stack="4"/>
    <rack at="5,11" machine="refiner" count="2"/>
    <rack at="6,11" machine="slicer" count="3"/>
    <rack at="7,0" machine="tunnel" count="1"/>
    <rack at="14,11" machine="press" count="1"/>
    <rack at="13,11" machine="combiner" count="1"/>
    <rack at="16,11" machine="miner" count="3" stack="2"/>
    <rack at="12,0" machine="storage" count="1"/>
    <rack at="14,0" machine="assembler" count="0"/>
    <person id="dot" name="Dot" look="foreman" at="5,10">
      <line>Thirty years, and I have never seen the floor this colour.</line>
    </person>
    <person id="okoro" name="Dr Okoro" look="scientist" at="13,4">
      <line>Six robots to a generator. I counted twice.</line>
    </person>
    <person id="pell" name="Mr Pell" look="boss"/>
    <person id="nan" name="Nan" look="chef"/>

    <prop at="0,5" model="server" facing="east"/>
    <prop at="0,6" model="server" facing="east"/>
    <prop at="16,0" model="server"/>
    <prop at="10,7" model="microscope" facing="east"/>
    <prop at="5,0" model="microscope"/>
    <prop at="0,0" model="gas-bottles"/>
    <prop at="9,10" model="gas-bottles" facing="east"/>
    <prop at="0,11" model="sacks" facing="east"/>
    <prop at="7,10" model="lockers" facing="west"/>
    <prop at="6,4" model="plant"/>
    <prop at="10,4" model="plant"/>
    <prop at="7,9" model="cone"/>
    <prop at="9,2" model="cone"/>
    <prop at="1,11" model="box"/>
  </floor>

  <order time="2:55" client="pell">
    <deliver item="plastic" count="12"/>
    <deliver item="wire" count="12"/>
  </order>
  <order time="0:45" client="pell">
    <deliver item="wafer" count="8"/>
  </order>
  <order time="1:15" client="pell">
    <deliver item="chip" count="6"/>
  </order>
  <order time="1:20" client="pell">
    <deliver item="chip" count="12"/>
  </order>
  <order time="1:05" client="pell">
    <deliver item="chip" count="10"/>
  </order>
  <order time="1:20" client="pell">
    <deliver item="glass" count="18"/>
    <deliver item="chip" count="6"/>
  </order>
  <order time="1:15" client="pell">
    <deliver item="window" count="12"/>
  </order>
  <medals silver="8:45" gold="7:25"/>

  <events>
    <when time="25"><say at="8,8" who="okoro">The east wing is dry. The airlocks will take turns.</say></when>
    <when time="25" every="40"><open at="8,8"/><close at="8,3"/></when>
    <when time="45" every="40"><open at="8,3"/><close at="8,8"/></when>
    <when order="2"><say who="pell">Now wafers. Thin ones. Weight is everything.</say></when>
    <when order="3">
      <stock at="14,0" count="1"/>
      <supply at="0,1" every="3.5"/>
      <supply at="0,3" every="3.5"/>
      <say at="14,0" who="pell">Chips! They must be able to count backwards from ten.</say>
    </when>
    <when order="3" after="12">
      <say at="0,9" who="dot">The cleaners have seen the coal door. It shuts after this order.</say>
    </when>
    <when order="4">
      <close at="0,9"/>
      <say at="15,7" who="dot">There is coal under the east wing. Move the generators, one at a time.</say>
    </when>
    <when order="4" after="20">
      <say at="0,2" who="dot">The oil and the copper are next. Their doors move east after this order.</say>
    </when>
    <when order="5">
      <close at="0,1"/>
      <close at="0,3"/>
      <open at="16,3"/>
      <open at="10,11"/>
      <say at="16,3" who="okoro">Everybody east! Bring your robots.</say>
    </when>
    <when order="5" after="15">
      <say at="0,2" who="dot">The west wing is nearly dry. Next it gets sand and stone, for glass.</say>
    </when>
    <when order="6">
      <supply at="0,1" item="sand" every="3"/>
      <supply at="0,3" item="stone" every="3"/>
      <open at="0,1"/>
      <open at="0,3"/>
      <stock at="14,11" count="1"/>
      <stock at="6,11" count="1"/>
      <say at="0,2" who="pell">I had not thought about the view. Glass!</say>
    </when>
    <when order="6" after="15">
      <supply at="0,9" item="log" every="2.5"/>
      <open at="0,9"/>
      <say at="0,9" who="dot">Logs at the coal door. I smell window frames.</say>
    </when>
    <when order="7">
      <say who="pell">In frames, naturally. They must not open. That is rather important.</say>
    </when>
    <when order="4" after="35" every="40"><power-cut time="4"/></when>
    <when order="3" after="16"><break machine="assembler"/></when>
    <when order="2" after="25" every="34"><break machine="slicer"/></when>
    <when order="5" after="18" every="34"><break machine="refiner"/></when>
  </events>

  <closing>
    <say who="pell">Crates, windows, motors, chips. That is nearly all of it.</say>
    <say who="dot">All of what, Mr Pell?</say>
    <say who="okoro">Oh, tell them. It is forty metres tall. They are bound to notice.</say>
    <say who="nan">I shall need a bigger flask.</say>
  </closing>

  <solution>
    <!-- Plastic and wire, in the west wing. -->
    <generator at="1,7"/>
    <arm at="1,8" facing="north"/>
    <arm at="2,8" facing="north"/>
    <belt path="0,9 2,9"/>
    <pylon at="3,5"/>
    <pylon at="4,2"/>
    <pylon at="7,2"/>
    <refiner at="1,4" facing="north"/>
    <slicer at="3,4" facing="north"/>
    <belt path="0,1 5,1 5,5" facing="east"/>
    <belt path="0,3 4,3"/>
    <refiner at="2,0" facing="south"/>
    <generator at="2,7"/>
    <!-- Wafers, in the east. -->
    <wait time="26"/>
    <pylon at="10,2"/>
    <pylon at="13,5"/>
    <pylon at="13,7"/>
    <slicer at="15,9" facing="south"/>
    <press at="14,9" facing="south"/>
    <combiner at="12,9" facing="east"/>
    <slicer at="12,7" facing="west"/>
    <miner at="15,8" facing="west"/>
    <belt path="14,8 12,8"/>
    <belt path="11,9 11,5" facing="west"/>
    <belt path="16,10 12,10"/>
    <!-- All three lines turn towards one storage. -->
    <tunnel at="7,1" to="9,1"/>
    <storage at="11,1"/>
    <arm at="12,1" facing="east"/>
    <arm at="14,1" facing="east"/>
    <belt at="15,1" facing="east"/>
    <belt at="10,1" facing="east"/>
    <wait order="3"/>
    <belt path="11,5 11,2"/>
    <belt path="5,3 5,2"/>
    <belt path="5,1 6,1"/>
    <assembler at="13,1" makes="chip"/>
    <!-- The power station moves. -->
    <miner at="16,7" facing="north"/>
    <miner at="15,7" facing="north"/>
    <wait order="4"/>
    <lift at="2,8"/>
    <arm at="15,6" facing="north"/>
    <lift at="2,7"/>
    <generator at="15,5"/>
    <lift at="1,8"/>
    <arm at="16,6" facing="north"/>
    <lift at="1,7"/>
    <generator at="16,5"/>
    <!-- So does the rest. -->
    <belt path="16,3 12,3"/>
    <belt path="10,11 10,9" facing="east"/>
    <wait order="5"/>
    <lift at="1,4"/>
    <refiner at="14,4" facing="north"/>
    <lift at="3,4"/>
    <slicer at="11,10" facing="west"/>
    <!-- Back west, for glass and then windows. -->
    <belt path="5,1 5,3"/>
    <belt at="5,6" facing="east"/>
    <wait order="6"/>
    <slicer at="1,4" facing="north"/>
    <press at="2,4" facing="north"/>
    <lift at="14,4"/>
    <refiner at="4,4" facing="north"/>
    <wait order="7"/>
    <lift at="12,7"/>
    <slicer at="3,8" facing="east"/>
    <sweep at="2,9"/>
    <belt path="3,9 4,9 4,7"/>
    <lift at="12,9"/>
    <combiner at="4,6" facing="west"/>
    <belt path="5,5 4,5"/>
  </solution>
</level>
