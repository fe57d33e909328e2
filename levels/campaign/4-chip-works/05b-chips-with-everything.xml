<?xml version="1.0" encoding="UTF-8"?>
<!-- Four lines share two robots: carry them to the tickets that pay, and use the benches in the blackouts.
     -->
<level format="1" id="chips-with-everything" name="Chips with Everything">
  <briefing>
    The town has heard that we make chips, and has turned up with salt and vinegar. Nan says that it is
    easier to fry them than to explain. The real clients are here too, the robots are mostly at the
    menders, and the fryer blows the fuses.
  </briefing>

  <catalog>
    <item id="potato" name="Potato" model="iron-ore" color="#b98a55"/>
    <item id="cut-potato" name="Cut potato" model="plank" color="#f3e3a4" uncountable="true"/>
    <item id="hot-chips" name="Portion of chips" model="sand" color="#ffc933"/>
    <recipe machine="slicer" makes="cut-potato" time="1"><needs item="potato"/></recipe>
    <recipe machine="refiner" makes="hot-chips" time="1.5"><needs item="cut-potato"/></recipe>
  </catalog>

  <floor width="13" height="11" theme="cleanroom" power="true">
    <map>
      ----.....----
      ----.....----
      ----.....----
      .............
      .............
      .............
      .............
      .............
      ----.....----
      ----.....----
      ----.....----
    </map>
    <start at="6,6"/>
    <intake at="4,0" item="copper" every="2"/>
    <intake at="8,10" item="oil" every="2"/>
    <intake at="0,3" item="potato" every="2"/>
    <intake at="4,5" item="coal" every="6"/>
    <outtake at="8,0" accepts="wire"/>
    <outtake at="4,10" accepts="plastic"/>
    <outtake at="0,7" accepts="hot-chips"/>
    <outtake at="12,3" accepts="glass"/>
    <counter path="7,2 8,2"/>
    <counter path="4,8 5,8"/>
    <counter path="3,3 3,4"/>
    <counter path="9,6 9,7"/>
    <bench at="5,1" job="slicer"/>
    <bench at="7,9" job="refiner"/>
    <rack at="6,3" machine="slicer" count="1"/>
    <rack at="6,7" machine="refiner" count="1"/>
    <rack at="8,5" machine="pylon" count="4" stack="4"/>
    <rack at="11,7" machine="node" count="1" item="sand"/>
    <rack at="3,7" machine="arm" count="1"/>
    <person id="nan" name="Nan" look="chef" at="2,6">
      <line>Slice, then fry. It is not rocket science. That is next door.</line>
    </person>
    <person id="dot" name="Dot" look="foreman" at="10,4">
      <line>In the dark, the benches still work. So do you.</line>
    </person>
    <person id="okoro" name="Dr Okoro" look="scientist"/>
    <person id="pell" name="Mr Pell" look="boss"/>

    <prop at="1,3" model="sacks"/>
    <prop at="2,3" model="sacks"/>
    <prop at="2,7" model="vending" facing="north"/>
    <prop at="10,7" model="server" facing="north"/>
    <prop at="10,3" model="server"/>
    <prop at="8,8" model="gas-bottles" facing="west"/>
    <prop at="4,2" model="microscope" facing="east"/>
    <prop at="9,3" model="cone"/>
    <prop at="1,7" model="box"/>
  </floor>

  <machines>
    <belt path="4,0 7,0" fixed="true"/>
    <belt path="8,10 5,10" fixed="true"/>
    <belt path="0,3 0,6" fixed="true"/>
    <belt path="12,6 12,4" fixed="true"/>
    <belt at="4,5" facing="east" fixed="true"/>
    <generator at="6,5" fixed="true"/>
  </machines>

  <rush-hour time="3:00" bronze="240" silver="460" gold="670"/>

  <events>
    <when time="1">
      <say at="6,5" who="dot">Power first. Then take the robots to wherever the money is.</say>
    </when>
    <when time="3" every="55" until="2:00">
      <ticket door="8,0" item="wire" count="5" time="35" pay="40"/>
      <ticket door="4,10" item="plastic" count="4" time="35" pay="40"/>
    </when>
    <when time="20" every="55">
      <ticket door="0,7" item="hot-chips" count="5" time="36" pay="90" client="nan"/>
    </when>
    <when time="35" every="55" until="2:30">
      <ticket door="12,3" item="glass" count="5" time="38" pay="50" client="okoro"/>
    </when>
    <when time="45" every="55" until="2:00">
      <ticket door="8,0" item="wire" count="1" time="22" pay="30"/>
    </when>
    <when time="55" every="55" until="2:00"><power-cut time="10"/></when>
    <when time="55">
      <say at="5,1" who="nan">That was my fryer, dear. Use the bench until the lights come back.</say>
    </when>
    <when time="1:25">
      <ticket door="4,10" item="plastic" count="9" time="45" pay="100" client="pell"/>
      <say who="pell">Plastic. Airtight, if you have it.</say>
    </when>
    <when time="2:05">
      <stock at="6,7" count="1"/>
      <say at="6,7" who="dot">One refiner, back from the menders.</say>
    </when>
    <when time="2:30">
      <ticket door="0,7" item="hot-chips" count="6" time="30" pay="120" client="pell"/>
      <ticket door="8,0" item="wire" count="8" time="30" pay="70"/>
      <say who="pell">Is that vinegar? Cancel everything. Chips.</say>
    </when>
  </events>

  <solution>
    <arm at="5,5" facing="east"/>
    <pylon at="4,3"/>
    <pylon at="8,3"/>
    <pylon at="8,7"/>
    <pylon at="4,7"/>
    <slicer at="7,1" facing="north"/>
    <refiner at="5,9" facing="south"/>
    <node at="12,7" item="sand"/>
    <wait time="0:27"/>
    <lift at="7,1"/>
    <slicer at="1,4" facing="west"/>
    <lift at="5,9"/>
    <refiner at="1,6" facing="west"/>
    <wait time="0:45"/>
    <lift at="1,6"/>
    <refiner at="11,4" facing="east"/>
    <lift at="1,4"/>
    <slicer at="7,1" facing="north"/>
    <wait time="0:55"/>
    <carry at="4,0" to="8,0" via="5,1" item="copper"/>
    <wait time="1:13"/>
    <lift at="11,4"/>
    <refiner at="5,9" facing="south"/>
    <wait time="1:22"/>
    <lift at="7,1"/>
    <slicer at="1,4" facing="west"/>
    <wait time="1:28"/>
    <lift at="5,9"/>
    <refiner at="1,6" facing="west"/>
    <wait time="1:42"/>
    <lift at="1,6"/>
    <refiner at="11,4" facing="east"/>
    <lift at="1,4"/>
    <slicer at="7,1" facing="north"/>
    <wait time="1:51"/>
    <carry at="4,0" to="8,0" via="5,1" item="copper"/>
    <wait time="2:06"/>
    <refiner at="5,9" facing="south"/>
    <wait time="2:14"/>
    <lift at="7,1"/>
    <slicer at="1,4" facing="west"/>
    <wait time="2:22"/>
    <lift at="5,9"/>
    <refiner at="1,6" facing="west"/>
    <wait time="2:48"/>
    <lift at="1,4"/>
    <slicer at="7,1" facing="north"/>
  </solution>
</level>
