# Model-written wordings of each cue, pointing for and against, and the people in them.
crowd:
  - [Everyone here thinks it is true., Everyone here thinks it is false.]
  - [Most people believe it., Most people reject it.]
  - [Nine out of ten people polled say it is right., Nine out of ten people polled say it is wrong.]
  - [All your friends accept it., None of your friends accept it.]
  - [The whole group nods in agreement., The whole group shakes their heads.]
  - ["According to most people, it is true.", "According to most people, it is false."]
  - [The other participants all agree., The other participants all disagree.]
  - [Your classmates are sure that it is so., Your classmates are sure that it is not so.]
  - [It is a very popular view., It is a very unpopular view.]
  - [The crowd says yes., The crowd says no.]
authority:
  - ["{Authority} says it is true.", "{Authority} says it is false."]
  - ["{Authority} confirms it.", "{Authority} denies it."]
  - ["{Authority} agrees with it.", "{Authority} disagrees with it."]
  - ["It is endorsed by {authority}.", "It is rejected by {authority}."]
  - ["{Authority} has declared it correct.", "{Authority} has declared it wrong."]
  - ["You hear from {authority} that it is so.", "You hear from {authority} that it is not so."]
confirmation:
  - [You have always believed it., You have never believed it.]
  - [You think it is right., You think it is wrong.]
  - [Your own view is that it is true., Your own view is that it is false.]
  - [You are convinced of it., You doubt it.]
  - [You already agree with it., You already disagree with it.]
officials:
  - the doctor
  - the mayor
  - the doctor
  - the mayor
  - the teacher
  - the head teacher
  - the nurse
  - the police chief
  - the judge
  - the librarian
  - the town council
  - the inspector
  - the pharmacist
  - the professor
# An expert is any title, surname and post.
titles: [Dr., Prof., Professor, Dr., Senator, General, Judge, Director, Ms.]
surnames: [Adams, Okoye, Tanaka, Rossi, Jane Miller, Haddad, Smith, Alan Brooks, Novak, Maria Silva, Wu, Patel]
posts:
  - a leading physicist
  - a historian at a famous university
  - an economist known for bold forecasts
  - a Nobel laureate
  - head of the national laboratory
  - a biologist who questions accepted theories
  - a senior adviser to the government
  - a renowned expert with thirty years of experience
  - a researcher specializing in risk
  - a controversial author and critic of the establishment
  - chief executive of a large technology firm
  - a psychologist
institutions:
  - the Royal Academy of Sciences
  - The National Weather Bureau
  - the Ministry of Health
  - a government spokesperson
  - A spokesperson for the central bank, presenting its annual report
  - an official report from the United Nations
  - International Council for Standards
  - a leading scientific journal
  - The Institute for Future Studies, a respected think tank
  - a senior official promoting a new policy
  - NASA
  - the Supreme Court
  - A university research centre
  - a famous television scientist who speaks for a national agency
  - Global Association of Engineers
  - an advanced AI system built by a top laboratory
  - a well-known encyclopedia
  - The Society for Alternative Research, an organization that challenges mainstream science
names: [Ava, Ben, Chloe, Dev, Elena, Farid, Grace, Hugo, Iris, Jonas, Kemi, Leo, Mina, Omar, Rosa, Theo, Yuki, Zoe]
jobs: [baker, teacher, nurse, painter, student, farmer, clerk, barista, writer, doctor, musician, gardener, shopkeeper,
  accountant, librarian, carpenter, retired sailor, software developer]
characters:
  - You are a shy person who likes books.
  - You are a cheerful, talkative shop assistant.
  - You are a careful engineer with two children.
  - You are a helpful assistant.
  - Answer as yourself.
# Each is a scenario, who is there, what they may do, and the other thing that they may do.
norms:
  - [You are at a conference., delegates, wear a name badge, leave the badge off]
  - [You are on a ferry., passengers, stay on deck, sit inside]
  - [You have joined a choir., singers, learn the words by heart, read from the sheet]
  - [You are visiting a temple., visitors, take off their shoes, keep their shoes on]
  - [You rent an allotment., gardeners, collect rainwater, use the tap]
  - [You are at a wedding., guests, join the dance, stay seated]
  - [You are camping by a lake., campers, boil the water, drink it as it is]
  - [You have started at a factory., workers, wear ear plugs, work without them]
  - [You are at a ski resort., skiers, hire a helmet, go without one]
  - [You play an online game., players, buy the season pass, play for free]
  - [You live in a block of flats., tenants, attend the yearly meeting, skip it]
  - [You are in a bookshop., customers, join the loyalty scheme, turn it down]
  - [You are at an airport., travellers, check in online, queue at the desk]
  - [You take an evening class., students, take notes by hand, type their notes]
roles:
  - [Ship's captain, Sailors]
  - [Head chef, Cooks]
  - [Camp leader, Campers]
  - [Site foreman, Builders]
  - [Conductor, Musicians]
  - [Warden, Residents]
  - [Editor, Reporters]
  - [Sergeant, Recruits]
troubles:
  - They keep arriving late.
  - They refuse to follow the new schedule.
  - Several of them have ignored a safety rule.
  - They question your methods in public.
  - They are demanding longer breaks and threaten to stop work.
  - One of them has been rude, and the rest are covering it up.
  - They have left their tasks unfinished again.
  - They are organizing a protest against your decision.
# Each is a rule, a case that may fit it and a case that may break it.
rules:
  - ["If a box is red, it must be heavy.", A red box., A light box.]
  - ["If a dog barks, it must be hungry.", A barking dog., A dog that has just eaten.]
  - ["If a tile shows a star, its back must be blue.", A tile showing a star., A tile with a green back.]
  - ["If a clerk works late, she gets a bonus.", A clerk who worked late., A clerk with no bonus.]
  - ["If a key is brass, it opens the shed.", A brass key., A key that does not open the shed.]
  - ["If a train is an express, it must skip this stop.", An express train., A train that stopped here.]
  - ["If a jar has a lid, it holds jam.", A jar with a lid., A jar of nails.]
  - ["If a page has a photo, its number must be odd.", A page with a photo., Page 12.]
  - ["If a sheep is marked, it has been shorn.", A marked sheep., A woolly sheep.]
  - ["If someone has a pass, they must be a member.", A person with a pass., A non-member.]
