<pack format="1" name="My Levels" author="Cy"><chapter name="One"><level file="one.xml"/></chapter></pack>
