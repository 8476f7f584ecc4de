// The shell's two strips: what is loading, and what the user must be told.

const loading = document.querySelector("#loading");
const notice = document.querySelector("#notice");

// With no label it is hidden, and with no share it shows only that something is going on.
export function showLoading(label, share) {
  loading.hidden = !label;
  loading.querySelector("span").textContent = label;
  if (share < 1) loading.querySelector("progress").value = share;
  else loading.querySelector("progress").removeAttribute("value");
}

export function showNotice(text, { label, act }) {
  notice.hidden = false;
  notice.querySelector("span").textContent = text;
  Object.assign(notice.querySelector("button"), { hidden: false, textContent: label, onclick: act });
}
