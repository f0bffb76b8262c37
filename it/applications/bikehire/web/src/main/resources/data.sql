insert into station values (1, 'Market Square', 6, false);
insert into station values (2, 'Canal Street', 4, false);
insert into station values (3, 'Old Market', 1, false);
insert into station values (4, 'Ferry Pier', 8, true);

insert into bike values ('C-01', 'CITY', 0, 1);
insert into bike values ('C-02', 'CITY', 0, null);
insert into bike values ('C-03', 'CITY', 0, null);
insert into bike values ('E-01', 'ELECTRIC', 20, 1);
insert into bike values ('E-02', 'ELECTRIC', 12, 1);
insert into bike values ('E-03', 'ELECTRIC', 64, null);
insert into bike values ('K-01', 'CARGO', 0, 3);

insert into rider values (1, 'Ines Duarte', 'ines@example.org', true, '2024-03-09', true, '4711');
insert into rider values (2, 'Tom Okafor', 'tom@example.org', false, '2025-01-20', true, '0815');
insert into rider values (3, 'Mia Lind', 'mia@example.org', false, '2023-11-02', false, '2580');

insert into rental values (1, 1, 'C-01', 2, 1, '2025-05-30 08:00:00', '2025-05-30 08:25:00', 220);
insert into rental values (2, 1, 'K-01', 3, 3, '2025-06-01 17:00:00', '2025-06-01 17:45:00', 1020);
insert into rental values (3, 1, 'E-03', 1, null, '2025-06-02 09:35:00', null, 0);
insert into rental values (4, 2, 'C-02', 2, null, '2025-06-02 09:30:00', null, 0);
insert into rental values (5, 2, 'C-03', 2, null, '2025-06-02 09:31:00', null, 0);
