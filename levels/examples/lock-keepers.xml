<?xml version="1.0" encoding="UTF-8"?>
<!-- A hall with a shape, a switch, an overflow and a cast. docs/halls.md explains each. -->
<level format="1" name="The Lock Keepers" author="Rush Order" id="lock-keepers">
  <briefing>
    The logs land on one bank of the canal, and the lorries call at the other.

    Captain Mo wants planks for a new deck. Chef Remy will be along for charcoal. One line of logs has to do
    for both, so mind the switch.
  </briefing>

  <floor width="18" height="13" theme="sawmill">
    <map>
      .......~~~--------
      .......~~~--------
      .......~~~--------
      .......~~~--------
      .......~~~........
      .......~~~........
      .......~~~........
      ..................
      ..................
      .......~~~........
      ----...~~~........
      ----...~~~........
      ----...~~~........
    </map>
    <start at="4,7"/>
    <intake at="0,5" item="log" every="1"/>
    <outtake at="17,6" accepts="plank"/>
    <outtake at="13,12" accepts="charcoal"/>
    <rack at="5,9" machine="belt" count="14"/>
    <rack at="11,10" machine="refiner" count="1"/>
    <worker at="15,5" facing="south" job="slicer" name="Old Tam"/>
    <rack at="11,4" machine="slicer" count="2"/>

    <sign at="1,8">The splitter serves the tunnel first. What is left over goes into the store.</sign>
    <person id="dot" name="Dot" look="clerk" at="5,2">
      <line>Both banks are ours. The ducks disagree.</line>
      <line>Flip the switch once the captain has her planks.</line>
    </person>
    <person id="gus" name="Gus" look="foreman" path="6,8 11,8">
      <line>I built this bridge. Walk softly.</line>
      <line>Belts go under the canal. I do not.</line>
    </person>
    <person id="mo" name="Captain Mo" look="captain"/>
    <person id="remy" name="Chef Remy" look="chef"/>

    <prop at="0,0" model="log-pile"/>
    <prop at="1,0" model="log-pile"/>
    <prop at="5,0" model="desk"/>
    <prop at="6,0" model="plant"/>
    <prop at="4,12" model="crates"/>
    <prop at="6,12" model="lockers" facing="west"/>
    <prop at="17,4" model="plank-stack"/>
    <prop at="17,12" model="sacks"/>
    <prop at="16,11" model="barrel"/>
    <prop at="6,6" model="cone"/>
  </floor>

  <order time="1:10" client="mo"><deliver item="plank" count="10"/></order>
  <order time="0:50" client="remy"><deliver item="charcoal" count="6"/></order>
  <medals silver="1:40" gold="1:15"/>

  <closing>
    <say who="remy">Magnifique. Tonight, everything is smoked.</say>
    <say who="mo">Not on my new deck, it isn't.</say>
    <say who="dot">I shall put that down as two happy clients.</say>
  </closing>

  <machines>
    <belt path="0,5 1,5" fixed="true"/>
    <splitter at="2,5" facing="east" priority="ahead"/>
    <belt path="2,4 2,3"/>
    <storage at="2,2" limit="20" holds="log" count="5"/>
    <tunnel at="6,5" to="10,5" fixed="true"/>
    <belt path="11,5 11,6 12,6" fixed="true"/>
    <switch at="13,6" facing="east" fixed="true"/>
    <belt path="14,6 17,6"/>
  </machines>

  <solution>
    <belt path="3,5 5,5"/>
    <belt path="13,7 13,12"/>
    <slicer at="15,5" facing="south"/>
    <slicer at="16,5" facing="south"/>
    <refiner at="14,9" facing="west"/>
    <wait order="2"/>
    <flip at="13,6" way="right"/>
  </solution>
</level>
