<pack format="1" name="My Levels" author="Ada"><chapter name="One"><level file="one.xml"/></chapter></pack>
