/* Prints the contents of schema.sql for the database that it runs on. */
SELECT '-- The schema that the migrations produce. `make update-schema` generates this file.';
SELECT char(10) || sql || ';' FROM sqlite_schema
WHERE name NOT GLOB 'sqlite_*'
ORDER BY type = 'view', tbl_name, type = 'index', name;
