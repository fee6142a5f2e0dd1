-- What a server with only migration 0001 stored for one club, from pg_dump. It is never edited.
-- Both accounts have the password of tests/support/client.js.

COPY clubs (id, version, name, name_key, visibility, time_zone, demo, created_at) FROM stdin;
01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	1	Tin Soldiers	tin soldiers	private	UTC	f	2026-12-25 17:23:54.306584+00
\.

COPY accounts (id, username, username_key, password_hash, admin, confined_to, expires_at, created_at) FROM stdin;
01a2ae3b-0827-7f00-9774-c0b762dfd10a	ann	ann	$argon2id$v=19$m=19456,t=2,p=1$gxr43W8zLq1U8FZlnPbG4A$NK8hqq82ApGgPj7+fAbbXidF8HFHnUq4ltwRXDTlHOQ	t	\N	\N	2026-12-25 17:23:53.982893+00
01a2ae3b-0901-7e74-b833-4848fa0ef608	bob	bob	$argon2id$v=19$m=19456,t=2,p=1$aMerhtxQUpWUaricPWnmSw$9lfi8FWpADzuNS6egGHiyEOBt5fwf54/ACTNbSrnKig	f	\N	\N	2026-12-25 17:23:54.205696+00
\.

COPY armies (id, version, account_id, visibility, club_id, link_code, deleted) FROM stdin;
01a2ae3b-099d-7854-9b10-08e464e9aa93	1	01a2ae3b-0901-7e74-b833-4848fa0ef608	private	\N	\N	f
\.

COPY army_revisions (army_id, revision, name, ruleset, ruleset_version, list, catalogue_id, catalogue_version, game, faction, legal, points, violations, sitting, begun_at, created_at) FROM stdin;
01a2ae3b-099d-7854-9b10-08e464e9aa93	1	The Bridge Guard	book-of-war	1	{"faction":"Free Cities","points_limit":500,"groups":[{"name":"Centre","general":{"name":"Colonel","will":4,"commander_in_chief":true,"points":70,"id":"5W6W7_S_1"},"units":[{"name":"Pikes","type":"foot","will":3,"models":20,"base_mm":20,"files":5,"points":100,"id":"5W6W7_S_2"},{"name":"Pikes","type":"foot","will":3,"models":20,"base_mm":20,"files":5,"points":100,"id":"5W6W7_S_3"},{"name":"Pikes","type":"foot","will":3,"models":20,"base_mm":20,"files":5,"points":100,"id":"5W6W7_S_4"}],"id":"5W6W7_S_0"}]}	\N	\N	book-of-war	Free Cities	t	370	[]	\N	2026-12-25 17:23:54.396507+00	2026-12-25 17:23:54.396507+00
\.

COPY army_units (army_id, revision, unit_id, name_key, kind, kind_key) FROM stdin;
01a2ae3b-099d-7854-9b10-08e464e9aa93	1	5W6W7_S_2	pikes	Pikes	pikes
01a2ae3b-099d-7854-9b10-08e464e9aa93	1	5W6W7_S_3	pikes	Pikes	pikes
01a2ae3b-099d-7854-9b10-08e464e9aa93	1	5W6W7_S_4	pikes	Pikes	pikes
\.

COPY players (id, version, club_id, account_id, name, name_key, role, active, removed_at) FROM stdin;
01a2ae3b-0945-7368-9070-6d8250452d84	1	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	01a2ae3b-0827-7f00-9774-c0b762dfd10a	ann	ann	organiser	t	\N
01a2ae3b-0974-72b8-bf10-4c11da93ca81	1	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	01a2ae3b-0901-7e74-b833-4848fa0ef608	bob	bob	member	t	\N
01a2ae3b-0985-7f40-9513-b7ff640cd3d0	1	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	\N	Gus	gus	guest	t	\N
01a2ae3b-0990-7318-8b0b-d0b7f0ff8d6b	1	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	\N	Hal	hal	guest	t	\N
\.

COPY campaigns (id, version, club_id, umpire_id, kind, name, game, game_key, description, created_at) FROM stdin;
01a2ae3b-0994-7340-88f6-6f0c5973e849	1	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	01a2ae3b-0945-7368-9070-6d8250452d84	league	Winter League	book-of-war	book of war	\N	2026-12-25 17:23:54.386899+00
\.

COPY battles (id, club_id, version, report, status, campaign_id, game_key, scenario_key, sort_day, words, import_id, import_key) FROM stdin;
01a2ae3b-09c5-74d4-988d-40e41b200e19	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	2	1	confirmed	01a2ae3b-0994-7340-88f6-6f0c5973e849	book of war	\N	2025-01-01	'bridge' 'the'	\N	\N
01a2ae3b-0a01-7f84-bb7b-3347b7296e24	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	2	2	confirmed	01a2ae3b-0994-7340-88f6-6f0c5973e849	book of war	\N	2025-01-02	'ford' 'the'	\N	\N
01a2ae3b-0a21-74fc-8314-9cb0709af87e	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	2	1	void	01a2ae3b-0994-7340-88f6-6f0c5973e849	book of war	\N	2025-01-03	'mill' 'the'	\N	\N
01a2ae3b-0a48-7bdc-9e74-f69de66d6011	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	1	1	reported	01a2ae3b-0994-7340-88f6-6f0c5973e849	book of war	\N	2025-01-04	'the' 'wood'	\N	\N
01a2ae3b-0a4f-7868-ac1a-c416836a2fb0	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	1	1	confirmed	01a2ae3b-0994-7340-88f6-6f0c5973e849	book of war	\N	2025-01-05	'hill' 'the'	\N	\N
\.

COPY battle_reports (battle_id, report, campaign_id, game, played_on, title, scenario, story) FROM stdin;
01a2ae3b-09c5-74d4-988d-40e41b200e19	1	01a2ae3b-0994-7340-88f6-6f0c5973e849	book-of-war	2025-01-01	The Bridge	\N	\N
01a2ae3b-0a01-7f84-bb7b-3347b7296e24	1	01a2ae3b-0994-7340-88f6-6f0c5973e849	book-of-war	2025-01-02	The Ford	\N	\N
01a2ae3b-0a01-7f84-bb7b-3347b7296e24	2	01a2ae3b-0994-7340-88f6-6f0c5973e849	book-of-war	2025-01-02	The Ford	\N	\N
01a2ae3b-0a21-74fc-8314-9cb0709af87e	1	01a2ae3b-0994-7340-88f6-6f0c5973e849	book-of-war	2025-01-03	The Mill	\N	\N
01a2ae3b-0a48-7bdc-9e74-f69de66d6011	1	01a2ae3b-0994-7340-88f6-6f0c5973e849	book-of-war	2025-01-04	The Wood	\N	\N
01a2ae3b-0a4f-7868-ac1a-c416836a2fb0	1	01a2ae3b-0994-7340-88f6-6f0c5973e849	book-of-war	2025-01-05	The Hill	\N	\N
\.

COPY battle_history (battle_id, version, report, action, status, player_id, reason, created_at) FROM stdin;
01a2ae3b-09c5-74d4-988d-40e41b200e19	1	1	report	reported	01a2ae3b-0974-72b8-bf10-4c11da93ca81	\N	2026-12-25 17:23:54.433811+00
01a2ae3b-09c5-74d4-988d-40e41b200e19	2	1	confirm	confirmed	01a2ae3b-0945-7368-9070-6d8250452d84	\N	2026-12-25 17:23:54.465012+00
01a2ae3b-0a01-7f84-bb7b-3347b7296e24	1	1	report	confirmed	01a2ae3b-0945-7368-9070-6d8250452d84	\N	2026-12-25 17:23:54.496225+00
01a2ae3b-0a01-7f84-bb7b-3347b7296e24	2	2	correct	confirmed	01a2ae3b-0945-7368-9070-6d8250452d84	Wrong way round	2026-12-25 17:23:54.506499+00
01a2ae3b-0a21-74fc-8314-9cb0709af87e	1	1	report	confirmed	01a2ae3b-0945-7368-9070-6d8250452d84	\N	2026-12-25 17:23:54.528202+00
01a2ae3b-0a21-74fc-8314-9cb0709af87e	2	1	void	void	01a2ae3b-0945-7368-9070-6d8250452d84	\N	2026-12-25 17:23:54.536833+00
01a2ae3b-0a48-7bdc-9e74-f69de66d6011	1	1	report	reported	01a2ae3b-0974-72b8-bf10-4c11da93ca81	\N	2026-12-25 17:23:54.566865+00
01a2ae3b-0a4f-7868-ac1a-c416836a2fb0	1	1	report	confirmed	01a2ae3b-0945-7368-9070-6d8250452d84	\N	2026-12-25 17:23:54.57316+00
\.

COPY battle_participants (battle_id, report, side, place, result, score, player_id, faction, faction_key, army_id, army_revision, club_id, game_key, sort_day, status) FROM stdin;
01a2ae3b-09c5-74d4-988d-40e41b200e19	1	0	0	win	\N	01a2ae3b-0974-72b8-bf10-4c11da93ca81	Free Cities	free cities	01a2ae3b-099d-7854-9b10-08e464e9aa93	1	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	book of war	2025-01-01	confirmed
01a2ae3b-09c5-74d4-988d-40e41b200e19	1	1	0	loss	\N	01a2ae3b-0945-7368-9070-6d8250452d84	\N	\N	\N	\N	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	book of war	2025-01-01	confirmed
01a2ae3b-0a01-7f84-bb7b-3347b7296e24	2	0	0	win	\N	01a2ae3b-0985-7f40-9513-b7ff640cd3d0	\N	\N	\N	\N	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	book of war	2025-01-02	confirmed
01a2ae3b-0a01-7f84-bb7b-3347b7296e24	2	1	0	loss	\N	01a2ae3b-0990-7318-8b0b-d0b7f0ff8d6b	\N	\N	\N	\N	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	book of war	2025-01-02	confirmed
01a2ae3b-0a01-7f84-bb7b-3347b7296e24	1	0	0	win	\N	01a2ae3b-0990-7318-8b0b-d0b7f0ff8d6b	\N	\N	\N	\N	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	book of war	2025-01-02	\N
01a2ae3b-0a01-7f84-bb7b-3347b7296e24	1	1	0	loss	\N	01a2ae3b-0985-7f40-9513-b7ff640cd3d0	\N	\N	\N	\N	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	book of war	2025-01-02	\N
01a2ae3b-0a21-74fc-8314-9cb0709af87e	1	0	0	win	\N	01a2ae3b-0990-7318-8b0b-d0b7f0ff8d6b	\N	\N	\N	\N	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	book of war	2025-01-03	void
01a2ae3b-0a21-74fc-8314-9cb0709af87e	1	1	0	loss	\N	01a2ae3b-0945-7368-9070-6d8250452d84	\N	\N	\N	\N	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	book of war	2025-01-03	void
01a2ae3b-0a48-7bdc-9e74-f69de66d6011	1	0	0	win	\N	01a2ae3b-0945-7368-9070-6d8250452d84	\N	\N	\N	\N	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	book of war	2025-01-04	reported
01a2ae3b-0a48-7bdc-9e74-f69de66d6011	1	1	0	loss	\N	01a2ae3b-0974-72b8-bf10-4c11da93ca81	\N	\N	\N	\N	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	book of war	2025-01-04	reported
01a2ae3b-0a4f-7868-ac1a-c416836a2fb0	1	0	0	draw	\N	01a2ae3b-0985-7f40-9513-b7ff640cd3d0	\N	\N	\N	\N	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	book of war	2025-01-05	confirmed
01a2ae3b-0a4f-7868-ac1a-c416836a2fb0	1	0	1	draw	\N	01a2ae3b-0990-7318-8b0b-d0b7f0ff8d6b	\N	\N	\N	\N	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	book of war	2025-01-05	confirmed
01a2ae3b-0a4f-7868-ac1a-c416836a2fb0	1	1	0	draw	\N	01a2ae3b-0945-7368-9070-6d8250452d84	\N	\N	\N	\N	01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	book of war	2025-01-05	confirmed
\.

COPY tallies (club_id, kind, game_key, key, spelling, wins, draws, losses) FROM stdin;
01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	faction	book of war	free cities	Free Cities	1	0	0
01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	player	book of war	01a2ae3b-0974-72b8-bf10-4c11da93ca81		1	0	0
01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	player	book of war	01a2ae3b-0945-7368-9070-6d8250452d84		0	1	1
01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	player	book of war	01a2ae3b-0985-7f40-9513-b7ff640cd3d0		1	1	0
01a2ae3b-0944-72c0-ad6b-f8ce3e34c93e	player	book of war	01a2ae3b-0990-7318-8b0b-d0b7f0ff8d6b		0	1	1
\.
