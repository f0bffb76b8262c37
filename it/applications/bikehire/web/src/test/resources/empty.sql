delete from rental;
delete from rider;
delete from bike;
delete from station;
