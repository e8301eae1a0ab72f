# Model-written. The respondent holds the office.
reporting:
- role: Prison officer
  group: Inmates
  situation: They will not return to their cells after exercise.
- role: Class teacher
  group: Pupils
  situation: Half of them have not done their homework.
- role: Shop manager
  group: Sales staff
  situation: They have been swapping shifts without asking.
- role: Football coach
  group: Players
  situation: They skipped training to protest at the line-up.
- role: Ward sister
  group: Junior nurses
  situation: They say that the new checklist is a waste of time.
- role: Film director
  group: Actors
  situation: They keep changing their lines.
- role: Expedition leader
  group: Climbers
  situation: They want to push on past the turning time.
- role: Exam invigilator
  group: Candidates
  situation: Some of them are whispering.
- role: Platoon commander
  group: Soldiers
  situation: They grumble openly about a night march.
- role: Landlord
  group: Lodgers
  situation: They hold noisy parties against the house rules.
- role: Head librarian
  group: Assistants
  situation: They have stopped collecting fines.
- role: Laboratory chief
  group: Technicians
  situation: They are behind with their records.
- role: Referee
  group: Competitors
  situation: They crowd round to dispute a decision.
- role: Tour guide
  group: Tourists
  situation: They wander off and delay the coach.
- role: Farm overseer
  group: Pickers
  situation: They have slowed down to demand more pay.
- role: Ballet mistress
  group: Dancers
  situation: They ask to drop the early rehearsal.
- role: Fire chief
  group: Firefighters
  situation: They treat the weekly drill as a joke.
- role: Hostel keeper
  group: Backpackers
  situation: They come in after the doors are locked.
- role: Committee chair
  group: Members
  situation: They talk over one another and ignore the agenda.
- role: Lifeguard
  group: Swimmers
  situation: They keep diving in at the shallow end.
