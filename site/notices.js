// The shell's two strips: what is loading, and what the user must be told.

const loading = document.querySelector("#loading");
const notice = document.querySelector("#notice");

// With no label it is hidden.
export function showLoading(label, share = 0) {
  loading.hidden = !label;
  loading.querySelector("span").textContent = label;
  loading.querySelector("progress").value = share;
}

export function showNotice(text, { label, act }) {
  notice.hidden = false;
  notice.querySelector("span").textContent = text;
  Object.assign(notice.querySelector("button"), { hidden: false, textContent: label, onclick: act });
}
