<?xml version="1.0" encoding="UTF-8"?>
<!-- Six lines share three combiners, through the holds of the last countdown, and the rocket needs all six.
     -->
<level format="1" id="soup-to-the-moon" name="Soup to the Moon">
  <briefing>
    The first rocket was the rehearsal. Everyone whom you ever sent home has made a present for the Moon,
    and Mr Pell has been ordering the means to get them there since the sawmill. Most of the robots have
    been packed already. Make do, one last time.
  </briefing>

  <catalog>
    <item id="present" name="Present" color="#f0524f"/>
    <item id="gifts" name="Crate of gifts" model="crate" color="#c98f55"/>
    <item id="potato" name="Potato" model="iron-ore" color="#b98a55"/>
    <item id="cut-potato" name="Cut potato" model="plank" color="#f3e3a4" uncountable="true"/>
    <item id="broth" name="Broth" model="sand" color="#f0d58a" uncountable="true"/>
    <item id="soup" name="Tin of soup" color="#58c95e"/>
    <recipe machine="combiner" makes="gifts" time="2"><needs item="plank"/><needs item="present"/></recipe>
    <recipe machine="slicer" makes="cut-potato" time="1"><needs item="potato"/></recipe>
    <recipe machine="refiner" makes="broth" time="2"><needs item="cut-potato"/></recipe>
    <recipe machine="combiner" makes="soup" time="2"><needs item="broth"/><needs item="plate"/></recipe>
    <recipe machine="silo" makes="rocket" time="10">
      <needs item="hull" count="6"/>
      <needs item="engine" count="4"/>
      <needs item="guidance" count="4"/>
      <needs item="fuel" count="8"/>
      <needs item="gifts" count="6"/>
      <needs item="soup" count="6"/>
    </recipe>
  </catalog>

  <floor width="22" height="13" theme="launch">
    <map>
      .....-----------------
      ......----------------
      .................-----
      -..................---
      -...................--
      -....................-
      -.....................
      -....................-
      -...................--
      -..................---
      .................-----
      ......----------------
      .....-----------------
    </map>
    <start at="5,7"/>
    <intake at="2,12" item="log" every="2"/>
    <intake at="4,12" item="present" every="2"/>
    <intake at="7,2" item="steel" every="2.5"/>
    <intake at="9,2" item="stone" every="2.5"/>
    <intake at="12,2" item="motor" every="3" open="false"/>
    <intake at="14,2" item="oil" every="3" open="false"/>
    <intake at="12,10" item="chip" every="3" open="false"/>
    <intake at="14,10" item="gravel" every="3" open="false"/>
    <intake at="2,0" item="potato" every="2" open="false"/>
    <intake at="4,0" item="iron" every="2" open="false"/>
    <deposit at="7,10" item="oil"/>
    <deposit at="9,10" item="coal"/>
    <outtake at="21,6"/>
    <outtake at="16,2" accepts="steel motor potato present"/>
    <worker at="1,10" facing="east" job="slicer" name="Sol"/>
    <rack at="5,8" machine="fast-belt" count="20"/>
    <rack at="5,9" machine="belt" count="50"/>
    <rack at="1,5" machine="slicer" count="2"/>
    <rack at="5,4" machine="press" count="2"/>
    <rack at="11,4" machine="refiner" count="2"/>
    <rack at="1,7" machine="combiner" count="3"/>
    <rack at="11,8" machine="miner" count="2" stack="2"/>
    <rack at="17,3" machine="storage" count="1"/>
    <rack at="17,9" machine="arm" count="2" stack="2"/>
    <rack at="18,3" machine="silo" count="0"/>
    <person id="dot" name="Dot" look="foreman" at="16,8">
      <line>Last shift. I have oiled the clock, so that it goes quietly.</line>
    </person>
    <person id="nan" name="Nan" look="chef" at="1,4">
      <line>It needs salt. It always needs salt.</line>
    </person>
    <person id="okoro" name="Dr Okoro" look="scientist" at="17,4">
      <line>Keep a few of everything. That is my whole theory of spaceflight.</line>
    </person>
    <person id="pell" name="Mr Pell" look="boss"/>
    <person id="ines" name="Captain Ines" look="captain"/>

    <prop at="0,0" model="sacks"/>
    <prop at="0,1" model="sacks" facing="east"/>
    <prop at="0,2" model="vending" facing="east"/>
    <prop at="0,12" model="log-pile" facing="east"/>
    <prop at="0,11" model="log-pile" facing="east"/>
    <prop at="0,10" model="crates"/>
    <prop at="16,10" model="console" facing="west"/>
    <prop at="19,4" model="dish"/>
    <prop at="18,9" model="fuel-tank" facing="west"/>
    <prop at="19,8" model="fuel-tank" facing="west"/>
    <prop at="20,5" model="lamp"/>
    <prop at="20,7" model="lamp"/>
    <prop at="15,4" model="cone"/>
    <prop at="15,8" model="cone"/>
    <prop at="5,11" model="box"/>
  </floor>

  <order time="2:10" client="pell">
    <deliver item="gifts" count="10"/>
  </order>
  <order time="1:40" client="ines">
    <deliver item="hull" count="10"/>
    <deliver item="fuel" count="14"/>
  </order>
  <order time="1:25" client="ines">
    <deliver item="engine" count="9"/>
    <deliver item="guidance" count="9"/>
  </order>
  <order time="1:35" client="nan">
    <deliver item="soup" count="12"/>
  </order>
  <order time="1:10" client="pell">
    <deliver item="gifts" count="10"/>
    <deliver item="fuel" count="12"/>
  </order>
  <order time="2:05" client="ines">
    <deliver item="rocket" count="1"/>
  </order>
  <medals silver="8:50" gold="7:30"/>

  <events>
    <when time="2">
      <say at="4,12" who="pell">Presents, from all who went home. Crate them carefully.</say>
    </when>
    <when order="2">
      <say who="ines">T minus five minutes. I should like a hull, and something to burn.</say>
    </when>
    <when order="3">
      <open at="12,2"/>
      <open at="14,2"/>
      <open at="12,10"/>
      <open at="14,10"/>
      <say at="13,2" who="okoro">Engines and guidance. Borrow from the lines that are done.</say>
    </when>
    <when order="4">
      <open at="2,0"/>
      <open at="4,0"/>
      <say at="2,0" who="nan">Hold the countdown! Nobody goes to the Moon without soup.</say>
    </when>
    <when order="5">
      <say who="pell">We forgot the quarry's presents! And the fuel has boiled off while we waited.</say>
    </when>
    <when order="6">
      <stock at="18,3" count="1"/>
      <say at="18,3" who="ines">Here is the silo. It wants some of all six. We are go.</say>
    </when>
    <!-- Samples, run over by hand, put time back on the clock. -->
    <when order="2" after="20" id="steel-sample">
      <ticket door="16,2" item="steel" count="2" time="40" adds="15" client="okoro"/>
      <say at="16,2" who="okoro">Bring me samples, and I shall stop the countdown to admire them.</say>
    </when>
    <when order="3" after="15" id="motor-sample">
      <ticket door="16,2" item="motor" count="3" time="45" adds="15" client="okoro"/>
    </when>
    <when order="4" after="18" id="potato-sample">
      <ticket door="16,2" item="potato" count="2" time="45" adds="15" client="okoro"/>
    </when>
    <when order="5" after="20" id="present-sample">
      <ticket door="16,2" item="present" count="2" time="45" adds="15" client="okoro"/>
    </when>
    <!-- The holds. -->
    <when order="2" after="20" every="50"><close at="21,6"/></when>
    <when order="2" after="30" every="50"><open at="21,6"/></when>
    <when order="2" after="20"><say at="21,6" who="ines">Hold. It is that gull again.</say></when>
    <when order="2" after="28" every="30"><break machine="combiner"/></when>
    <when order="3" after="17" every="35"><break machine="refiner"/></when>
  </events>

  <closing>
    <say who="ines">Cape Patience, we have lift-off. The soup is holding.</say>
    <say who="pell">I could not tell you. It was a surprise. For the Moon.</say>
    <say who="okoro">It will arrive on Thursday, at just the right temperature.</say>
    <say who="nan">I want that flask back.</say>
    <say who="dot">That is everyone home safe, but one. Go on. I shall get the lights.</say>
  </closing>

  <solution>
    <!-- Gifts, and the trunk line. -->
    <slicer at="1,10" facing="east"/>
    <combiner at="3,9" facing="south"/>
    <belt path="2,12 2,9"/>
    <belt path="4,12 4,9"/>
    <belt path="3,8 3,7"/>
    <fast-belt path="3,6 20,6"/>
    <!-- Hulls and fuel. -->
    <press at="10,3" facing="west"/>
    <belt path="7,2 7,4"/>
    <belt path="9,2 9,4"/>
    <belt at="8,5" facing="south"/>
    <belt path="7,9 7,8"/>
    <belt path="9,9 9,8"/>
    <belt at="8,7" facing="north"/>
    <miner at="7,10" facing="north"/>
    <miner at="9,10" facing="north"/>
    <wait order="2"/>
    <combiner at="8,4" facing="north"/>
    <combiner at="8,8" facing="south"/>
    <!-- Engines and guidance. -->
    <refiner at="15,3" facing="west"/>
    <press at="15,10" facing="west"/>
    <refiner at="15,9" facing="west"/>
    <belt path="12,2 12,4"/>
    <belt path="14,2 14,4"/>
    <belt at="13,5" facing="south"/>
    <belt path="12,10 12,8"/>
    <belt path="14,10 14,8"/>
    <belt at="13,7" facing="north"/>
    <wait event="steel-sample"/>
    <carry at="7,2" to="16,2" item="steel" count="2"/>
    <wait order="3"/>
    <lift at="3,9"/>
    <combiner at="13,4" facing="north"/>
    <lift at="8,8"/>
    <combiner at="13,8" facing="south"/>
    <!-- Soup. -->
    <belt path="2,0 2,3"/>
    <belt path="4,0 4,3"/>
    <belt path="3,4 3,5"/>
    <slicer at="1,1" facing="east"/>
    <lift at="10,3"/>
    <press at="5,2" facing="west"/>
    <wait event="motor-sample"/>
    <carry at="12,2" to="16,2" item="motor" count="3"/>
    <wait order="4"/>
    <lift at="15,3"/>
    <refiner at="1,2" facing="east"/>
    <lift at="8,4"/>
    <combiner at="3,3" facing="north"/>
    <sweep at="2,3"/>
    <wait event="potato-sample"/>
    <carry at="2,0" to="16,2" item="potato" count="2"/>
    <!-- More gifts and fuel. The stone is swept of what went by raw. -->
    <wait order="5"/>
    <lift at="13,4"/>
    <combiner at="8,8" facing="south"/>
    <lift at="13,8"/>
    <combiner at="3,9" facing="south"/>
    <lift at="15,10"/>
    <press at="10,3" facing="west"/>
    <sweep at="9,4"/>
    <wait event="present-sample"/>
    <carry at="4,12" to="16,2" item="present" count="2"/>
    <!-- The rocket, from a storage at the end of the trunk line. -->
    <wait order="6"/>
    <lift at="15,6"/>
    <lift at="16,6"/>
    <lift at="17,6"/>
    <lift at="18,6"/>
    <lift at="19,6"/>
    <storage at="15,6"/>
    <silo at="18,6" makes="rocket"/>
    <arm at="16,6" facing="east"/>
    <wait time="4:13"/>
    <lift at="3,9"/>
    <combiner at="8,4" facing="north"/>
    <wait time="4:21"/>
    <lift at="5,2"/>
    <press at="15,10" facing="west"/>
    <sweep at="14,8"/>
    <lift at="8,8"/>
    <combiner at="13,8" facing="south"/>
    <lift at="1,2"/>
    <refiner at="15,3" facing="west"/>
    <sweep at="14,4"/>
    <lift at="3,3"/>
    <combiner at="13,4" facing="north"/>
  </solution>
</level>
