import { grid } from '@/lib/sprites/pixels';

export const SIDEBOARD = grid`
  ....................cbbB....
  ..kkkkkkkk.........cglbbB...
  ..kEjEkayk...rrrR..cbgGbB...
  ..kjEjkkkk..bbbbB...bbGB....
  uuKKKKKKKKuuaaaaAuuuuxxuuuuu
  uwwwwwwwwwwwwwwwwwwwxxxxwwwW
  WWWWWWWWWWWWWWWWWWWWWWWWWWWx
  WXXXXXXXXWXXXXXXXXWxxxxxxxxx
  WXbBbBtTXWXXXXXXXXWxWWWWWWxx
  WXiiiiiiXWXmmmmmMXWxWWaaWWxx
  WXbBbBtTXWXmMxxMMXWxxxxxxxxx
  WXbBbBtTXWXmmmmmMXWxWWaaWWxx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxX
  .XX......................XX.`;

export const BOXES = grid`
  ....uuumuuw....
  ....uuumuuw....
  ....wwwMwwW....
  ....wwwwwwW....
  ....wiiwwwW....
  uuuuWWWWWWxuuw.
  uuuuuummuuuuuw.
  uuuuuummuuuuuw.
  wwwwwwMMwwwwwW.
  wwwwwwMMwwwwwW.
  wrrwwwwwwiiiwW.
  wrrwwwwwwiEiwW.
  WWWWWWWWWWWWWx.`;

export const BIN = grid`
  ...ii...
  .Eiieij.
  EKieKiej
  EEEEEEjj
  EjEjEjjk
  .EjEjjk.
  .jEjEjk.
  .kkkkkk.`;
