<?xml version="1.0" encoding="UTF-8"?>
<!-- One furnace, three counters and too many tickets: throw the switch for those that pay best. -->
<level format="1" id="irons-in-the-fire" name="Irons in the Fire">
  <briefing>
    Somebody has put our prices in the newspaper, and the queue goes round the block. One furnace cannot
    serve them all. Plates are quick, gears pay better, and Mr Pell pays best, when he knows what he
    wants.
  </briefing>

  <floor width="15" height="11" theme="foundry">
    <map>
      ---.....---....
      ---.....---....
      ---............
      ...............
      ...............
      ...............
      ...............
      ---............
      ---........----
      ---........----
      ---........----
    </map>
    <start at="6,3"/>
    <intake at="0,5" item="iron-ore" every="1.8"/>
    <intake at="13,0" item="copper" every="2" open="false"/>
    <outtake at="5,0" accepts="plate"/>
    <outtake at="14,5" accepts="gear"/>
    <outtake at="3,8" accepts="steel"/>
    <outtake at="14,2" accepts="wire"/>
    <deposit at="5,10" to="6,10" item="coal"/>
    <worker at="2,4" facing="south" job="refiner" name="Brenda"/>
    <forklift path="8,2 8,10" speed="2.5"/>
    <counter path="10,3 12,3"/>
    <rack at="7,0" machine="belt" count="24"/>
    <rack at="3,2" machine="press" count="2"/>
    <rack at="0,3" machine="refiner" count="1"/>
    <rack at="10,7" machine="slicer" count="1"/>
    <rack at="7,7" machine="tunnel" count="1"/>
    <rack at="7,10" machine="miner" count="1"/>
    <rack at="7,9" machine="combiner" count="1"/>
    <person id="dot" name="Dot" look="foreman" at="1,6">
      <line>You cannot please everyone. Start with whoever is shouting in money.</line>
    </person>
    <person id="pell" name="Mr Pell" look="boss"/>
    <person id="okoro" name="Dr Okoro" look="scientist"/>

    <prop at="0,4" model="crucible" facing="east"/>
    <prop at="0,6" model="crucible" facing="east"/>
    <prop at="3,0" model="ingots"/>
    <prop at="14,7" model="ingots" facing="west"/>
    <prop at="13,7" model="ingots" facing="north"/>
    <prop at="3,10" model="anvil" facing="east"/>
    <prop at="10,10" model="drums" facing="west"/>
    <prop at="10,9" model="drums" facing="west"/>
    <prop at="11,0" model="lamp"/>
    <prop at="14,0" model="toolchest"/>
    <prop at="9,3" model="cone"/>
    <prop at="9,8" model="cone"/>
    <prop at="4,10" model="barrel"/>
  </floor>

  <machines>
    <belt path="0,5 4,5" fixed="true"/>
    <switch at="5,5" facing="east" way="left" fixed="true"/>
  </machines>

  <rush-hour time="3:00" bronze="210" silver="420" gold="610"/>

  <events>
    <when time="1">
      <say at="5,5" who="dot">
        That switch sends the iron left, ahead or right. Walk up to it, and flip it.
      </say>
    </when>
    <when time="2" every="40" until="2:30">
      <ticket door="5,0" item="plate" count="5" time="38" pay="30"/>
    </when>
    <when time="18" every="40" until="2:30">
      <ticket door="14,5" item="gear" count="6" time="44" pay="50"/>
    </when>
    <when time="34" every="40" until="2:40">
      <ticket door="3,8" item="steel" count="5" time="40" pay="60"/>
    </when>
    <when time="1:05">
      <ticket door="14,5" item="gear" count="12" time="50" pay="130" client="pell"/>
      <say who="pell">Twelve gears. Never mind what for.</say>
    </when>
    <when time="1:30">
      <open at="13,0"/>
      <say at="13,0" who="okoro">Okoro, research. I need wire, and I see that you own one slicer.</say>
    </when>
    <when time="1:35" every="45" until="2:30">
      <ticket door="14,2" item="wire" count="5" time="35" pay="70" client="okoro"/>
    </when>
    <when time="2:10">
      <ticket door="3,8" item="steel" count="10" time="48" pay="150" client="pell"/>
      <say who="pell">Did I say gears? I meant steel.</say>
    </when>
    <when time="32" every="35"><break machine="press"/></when>
    <when time="1:20" every="40"><break machine="refiner"/></when>
  </events>

  <solution>
    <press at="4,2" facing="east"/>
    <belt path="5,4 5,1"/>
    <refiner at="2,4" facing="south"/>
    <tunnel at="7,5" to="9,5"/>
    <press at="11,4" facing="south"/>
    <slicer at="12,4" facing="south"/>
    <belt path="10,5 13,5"/>
    <belt at="6,5" facing="east"/>
    <belt path="5,6 5,7"/>
    <belt at="4,8" facing="west"/>
    <belt at="5,9" facing="north"/>
    <miner at="5,10" facing="north"/>
    <combiner at="5,8" facing="east"/>
    <wait time="0:22"/>
    <flip at="5,5" way="ahead"/>
    <wait time="0:49"/>
    <flip at="5,5" way="right"/>
    <wait time="0:55"/>
    <flip at="5,5" way="ahead"/>
    <wait time="1:12"/>
    <belt path="13,0 13,2" facing="east"/>
    <wait time="1:32"/>
    <flip at="5,5" way="right"/>
    <wait time="1:41"/>
    <flip at="5,5" way="left"/>
    <lift at="12,4"/>
    <slicer at="12,1" facing="east"/>
    <wait time="1:56"/>
    <flip at="5,5" way="right"/>
    <wait time="2:08"/>
    <lift at="12,1"/>
    <slicer at="12,4" facing="south"/>
    <wait time="2:22"/>
    <lift at="12,4"/>
    <slicer at="12,1" facing="east"/>
    <wait time="2:52"/>
    <flip at="5,5" way="left"/>
  </solution>
</level>
