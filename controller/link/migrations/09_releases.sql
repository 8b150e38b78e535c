-- A table that only copies its records is no member, and can be released too.
ALTER TABLE releases ADD name text, ALTER member DROP NOT NULL, ALTER identity DROP NOT NULL;
UPDATE releases SET name = (SELECT name FROM members WHERE number = member);
