import { count } from '../count';
import type { DoorMessages } from '../en/door';
import failures from './failures';

const nl: DoorMessages = {
  ...failures,
  minutes: (n) => `Ongeveer ${count(n, 'minuut', 'minuten')}`,
  progress: 'Voortgang van het onderzoek',
  newTab: '(opent in een nieuw tabblad)',
  contact: 'Vragen? Neem contact op met',
  test: (title) => `Test, telt niet mee · ${title}`,
  consent: {
    question: 'Gaat u akkoord met deelname?',
    agree: 'Ik ga akkoord',
    decline: 'Ik ga niet akkoord',
    starting: 'Bezig met starten…',
    changed: 'Deze pagina is gewijzigd terwijl u die las. Lees de tekst opnieuw voordat u beslist.',
  },
  notices: {
    unknown: {
      title: 'We kunnen dit onderzoek niet vinden',
      body: 'Kijk na of u de hele link hebt gekopieerd. Is dat zo? Laat het dan de onderzoeker weten.',
    },
    'unknown-link': {
      title: 'Deze link werkt niet',
      body: 'Kijk na of u de hele link hebt gekopieerd, of vraag de onderzoeker om een nieuwe.',
    },
    unreachable: {
      title: 'Het onderzoek is niet bereikbaar',
      body: 'Controleer uw verbinding. Deze pagina blijft het zelf proberen. Verandert er na een paar minuten niets? Laat het dan de onderzoeker weten. Wat u eerder hebt gedaan, blijft bewaard.',
    },
    full: {
      title: 'Dit onderzoek is vol',
      body: 'Er hebben genoeg mensen meegedaan. Bedankt voor uw belangstelling.',
    },
    paused: {
      title: 'Dit onderzoek is gepauzeerd',
      body: 'Op dit moment kan niemand beginnen. Probeer het later nog eens.',
    },
    closed: {
      title: 'Dit onderzoek is gesloten',
      body: 'U kunt nu niet meedoen. Bedankt voor uw belangstelling.',
    },
    taken: {
      title: 'Dit ID is al gebruikt',
      body: 'Iedereen kan één keer meedoen. Was u al begonnen? Ga dan verder in dezelfde browser, of vraag de onderzoeker om een link om verder te gaan.',
    },
    'taken-over': {
      title: 'Het onderzoek staat ergens anders open',
      body: 'U hebt het in een ander tabblad of een andere browser geopend. Daarom is deze pagina gestopt. U kunt daar of hier verdergaan.',
    },
    overruled: {
      title: 'U bent ergens anders verdergegaan',
      body: 'U bent ook in een ander tabblad of een andere browser verdergegaan, en die antwoorden tellen. Uw laatste antwoorden hier konden daar niet aan worden toegevoegd.',
    },
    started: {
      title: 'U bent al aan dit onderzoek begonnen',
      body: 'U bent in een ander tabblad of een andere browser akkoord gegaan. Nu weigeren maakt dat niet ongedaan. Ga hier verder om door te gaan, uw code te zien of u terug te trekken.',
    },
    broken: {
      title: 'Er is iets misgegaan',
      body: 'Laad de pagina opnieuw om verder te gaan. Gebeurt het weer? Laat het dan de onderzoeker weten.',
    },
    'lab-occupied': {
      title: 'Op deze computer is al iemand begonnen',
      body: 'Was u dat? Ga dan verder waar u was gebleven. Begin anders als nieuwe deelnemer.',
    },
  },
  actions: {
    ...failures.actions,
    continueHere: 'Hier verdergaan',
    carryOn: 'Verdergaan',
    nextPerson: 'Beginnen als nieuwe deelnemer',
  },
  exit: {
    giveBack: (service) => `Ga terug naar ${service} en geef daar uw deelname terug.`,
    giveBackIfStuck: (service) =>
      `Bent u nog niet klaar en kunt u niet verder? Ga dan terug naar ${service} en geef daar uw deelname terug.`,
    otherLink: (service) =>
      `U hebt via een andere link meegedaan. Daarom is er geen code voor ${service}. Geef daar uw deelname terug.`,
    goTo: (service) => `Naar ${service}`,
  },
  reset: { open: 'Volgende deelnemer' },
  waiting: { title: 'Een ogenblik' },
};

export default nl;
