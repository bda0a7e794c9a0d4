<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Return to Sender" par="29" sun="100" plants="wallnut peashooter springbean" mowers="" moves="2"
  tip="A crowd eats a Wall-nut in no time. A Spring Bean throws its whole tile three columns back, but only once: plant it where they meet.">
  <Plant type="peashooter" x="0" y="1"/>
  <Plant type="peashooter" x="1" y="1"/>
  <Plant type="peashooter" x="0" y="3"/>
  <Plant type="peashooter" x="1" y="3"/>
  <Zombie type="gargantuar" x="5" y="1"/>
  <Zombie type="gargantuar" x="5" y="1"/>
  <Zombie type="basic" x="8" y="1"/>
  <Zombie type="basic" x="8" y="1"/>
  <Zombie type="basic" x="8" y="1"/>
  <Zombie type="football" x="7" y="3"/>
  <Zombie type="football" x="7" y="3"/>
  <Zombie type="football" x="8" y="3"/>
</LevelInfo>
