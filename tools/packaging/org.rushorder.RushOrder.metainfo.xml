<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.rushorder.RushOrder</id>
  <name>Rush Order</name>
  <summary>Build the line that fills the order</summary>
  <summary xml:lang="nl">Bouw de lijn die de bestelling levert</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A delivery is due and the clock is running. Walk the factory floor, carry one machine at a time, and
      place belts, arms and robots to fill the order. The robots take over the dangerous work, so the people
      who did it go home safe.
    </p>
    <ul>
      <li>Sixty levels in five halls, from the sawmill to the launch site</li>
      <li>A sandbox that goes from ore to a rocket</li>
      <li>An editor, and packs of levels to share</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.rushorder.RushOrder.desktop</launchable>
  <provides>
    <binary>rushorder</binary>
  </provides>
  <translation type="gettext">rushorder</translation>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-04"/>
  </releases>
</component>
