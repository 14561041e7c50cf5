-- The library also holds how the synthetic participants of each shipped study's demo behave.

alter table lab.library
  drop constraint library_kind_check,
  add constraint library_kind_check check (kind in ('study', 'demo', 'reference'));
