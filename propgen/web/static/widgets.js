// Brings the form's fields to life, each as the widget that forms.py chose for it.

import { BookList, BookPicker, Corrections } from "./books.js";
import { Field, Flag, Menu, Text, Ticks, fields, form } from "./fields.js";
import { Picker, Settings } from "./pickers.js";

const WIDGETS = {
  text: Text, flag: Flag, ticks: Ticks, order: Ticks, menu: Menu, files: Field,
  thing: Picker, book: BookPicker, books: BookList, corrections: Corrections,
};

// The other books' titles and offsets are lists only without a script; here each book has its own.
for (const home of form.querySelectorAll("#also_title-field, #also_offset-field")) home.remove();
for (const home of form.querySelectorAll(".field[data-option]")) {
  fields.set(home.dataset.option, new WIDGETS[JSON.parse(home.dataset.facts).widget](home));
}

export const settings = [...form.querySelectorAll(".settings")].map((home) => new Settings(home));
